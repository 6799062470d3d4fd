version: 1
titles: [The Jade Temple, The Red Fonts, The Idol's Court]
depths: [4, 8]
level:
  sky: {cube: dusk}
  music: $track
  ambient: [0.04, 0.04, 0.05]
  sun: {color: [0.12, 0.11, 0.1], direction: [0.8, 0.45, 0.4]}
vary:
  track: [adrian, tense, evil]
  wall: [GSTONE1, MARBLE1, MARBLE3, GSTONE2]
  accent: [GSTVINE2, CARLLF2]
  trim: MARBGRAY
  riser: STEP4
  pillar: [MARBLE1, CARLLF1]
  ornament: [GSTGARG, GSTLION, GSTSATYR, MARBFAC4]
  rock: [ROCK4, A-MOSROK]
  door: BIGDOOR7
  ground: [DEM1_6, FLOOR7_2, SLIME14]
  paving: [FLAT5_3, SLIME16]
  roof: [FLOOR7_2, RROCK20]
  cap: FLAT5_4
  soil: GRASS1
  liquid: BLOOD1
  fall: BFALL1
  gleam: 0.3
  harm: 0
  lit: [0.54, 0.58, 0.62]
  daylight: 0.78
  tint: [[1.1, 1.1, 1.08]]
  fire: [[0.5, 0.85, 1.8]]
  cold: [[2.3, 0.9, 0.35]]
  torch: tall_blue_torch
  small_torch: short_blue_torch
  prop: [heart_pillar, skull_pillar, impaled_body]
  plant: [cypress, blossom]
