version: 1
titles: [The Cold Crypt, The Charnel Vaults, The Sexton's Walk]
depths: [1, 5]
level:
  sky: {cube: night}
  music: $track
  ambient: [0.03, 0.04, 0.07]
  sun: {color: [0.07, 0.09, 0.14], direction: [0.8, 0.45, 0.4]}
vary:
  track: [dead, shawn, doom]
  wall: [A-BRICK1, A-DBRI1, A-DBRI28, STONE3]
  accent: [A-ROCK, A-DBRI18]
  trim: STONE4
  riser: STEP4
  pillar: [MARBGRAY, STONE4]
  ornament: [PANRED, PANBLUE, SKULWALL]
  rock: A-ROCK
  door: BIGDOOR7
  ground: [MFLR8_1, FLAT5_7, SLIME14]
  paving: [SLIME16, FLAT3]
  roof: [FLAT5_7, MFLR8_1]
  cap: FLAT5_4
  soil: RROCK19
  liquid: FWATER1
  fall: WFALL1
  gleam: 0.15
  harm: 0
  lit: [0.56, 0.6, 0.64]
  daylight: 0.76
  tint: [[1, 1.06, 1.2]]
  fire: [[2.2, 1.15, 0.42]]
  cold: [[0.4, 0.9, 2.2]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [skull_on_pole, skulls_on_pole, candelabra]
  plant: [burnt_tree, big_tree]
