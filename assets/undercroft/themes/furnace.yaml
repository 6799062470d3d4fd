version: 1
titles: [The Furnace, The Cinder Deeps, The Last Forge]
depths: [6, 8]
level: {sky: {panorama: SKY3}, music: $track, ambient: [0.1, 0.04, 0.03]}
vary:
  track: [openin, ultima, romer2]
  wall: [BRICK11, ROCK3, SP_HOT1, A-DROCK2]
  accent: [CRACKLE4, ROCKRED1]
  trim: METAL
  pillar: [SUPPORT3, METAL2]
  ornament: [SW1SATYR, SKULWALL, SW1GARG]
  rock: A-DROCK1
  door: BIGDOOR7
  ground: [FLAT5_7, RROCK13, FLOOR6_2]
  paving: [SLIME14, RROCK04]
  roof: [FLAT5_8, SLIME12]
  cap: CEIL5_2
  soil: RROCK05
  liquid: LAVA1
  fall: FIRELAVA
  harm: 5
  lit: [0.48, 0.52, 0.56]
  daylight: 0.68
  tint: [[1, 0.9, 0.84]]
  fire: [[1.5, 0.6, 0.2]]
  cold: [[1.5, 1.1, 0.5]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [skulls_on_pole, impaled_body, skull_pillar]
  plant: [burnt_tree, stalagmite]
