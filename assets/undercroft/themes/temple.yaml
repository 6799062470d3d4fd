version: 1
titles: [The Jade Temple, The Red Fonts, The Idol's Court]
depths: [4, 8]
level: {sky: {panorama: SKY3}, music: $track, ambient: [0.06, 0.06, 0.06]}
vary:
  track: [adrian, tense, evil]
  wall: [GSTONE1, MARBLE1, MARBLE3, GSTONE2]
  accent: [GSTVINE2, MARBLE2]
  trim: MARBGRAY
  pillar: [MARBLE1, MARBGRAY]
  ornament: [GSTGARG, GSTLION, GSTSATYR, MARBFAC4]
  rock: SP_ROCK1
  door: BIGDOOR7
  ground: [DEM1_6, DEM1_5]
  paving: [SLIME14, MFLR8_1]
  roof: [DEM1_5, FLOOR7_2]
  cap: FLAT1
  soil: MFLR8_2
  liquid: BLOOD1
  fall: BFALL1
  harm: 0
  lit: [0.46, 0.5, 0.54]
  daylight: 0.68
  tint: [[0.96, 1, 1]]
  fire: [[0.4, 0.6, 1.5]]
  cold: [[1.5, 0.4, 0.2]]
  torch: tall_blue_torch
  small_torch: short_blue_torch
  prop: [heart_pillar, skull_pillar, impaled_body]
  plant: [burnt_tree, tall_green_pillar]
