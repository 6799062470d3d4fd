version: 1
titles: [The Furnace, The Cinder Deeps, The Last Forge]
depths: [6, 8]
level:
  sky: {panorama: SKY3}
  music: $track
  ambient: [0.07, 0.03, 0.03]
  sun: {color: [0.14, 0.08, 0.05], direction: [0.8, 0.45, 0.4]}
vary:
  track: [openin, ultima, romer2]
  wall: [BRICK11, A-DBRI18, A-BRICK1, A-DBRI1]
  accent: [CRACKLE2, A-ROCK]
  trim: STONE4
  riser: STEP4
  pillar: [SUPPORT3, MARBGRAY]
  ornament: [SW1SATYR, FIREWALL, SW1GARG]
  rock: A-DROCK1
  door: BIGDOOR7
  ground: [FLAT5_7, SLIME14, MFLR8_1]
  paving: [SLIME16, FLOOR4_8]
  roof: [FLAT5_7, FLOOR6_2]
  cap: FLAT1
  soil: [RROCK05, MFLR8_4]
  liquid: LAVA1
  fall: FIRELAVA
  gleam: 0.6
  harm: 5
  lit: [0.56, 0.6, 0.64]
  daylight: 0.76
  tint: [[1.2, 1.05, 0.98]]
  fire: [[2.4, 1.05, 0.3]]
  cold: [[1.6, 1.3, 0.8]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [skulls_on_pole, impaled_body, skull_pillar]
  plant: [stalagmite, skull_pillar]
