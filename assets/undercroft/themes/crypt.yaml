version: 1
titles: [The Cold Crypt, The Charnel Vaults, The Sexton's Walk]
depths: [1, 5]
level: {sky: {cube: night}, music: $track, ambient: [0.05, 0.06, 0.09]}
vary:
  track: [dead, shawn, doom]
  wall: [A-BRICK1, STONE2, A-DBRI28, BIGBRIK2]
  accent: [ROCK3, A-ROCK]
  trim: STONE4
  pillar: [MARBGRAY, STONE4]
  ornament: [SW1GARG, SW1LION, SW1SATYR]
  rock: ROCK3
  door: BIGDOOR7
  ground: [MFLR8_1, FLAT5_7, RROCK13]
  paving: [SLIME14, FLAT3]
  roof: [FLAT5_8, MFLR8_1]
  cap: FLAT5_4
  soil: RROCK19
  liquid: FWATER1
  fall: WFALL1
  harm: 0
  lit: [0.46, 0.5, 0.54]
  daylight: 0.66
  tint: [[0.88, 0.92, 1]]
  fire: [[1.3, 0.7, 0.28]]
  cold: [[0.25, 0.55, 1.4]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [skull_on_pole, skulls_on_pole, candelabra]
  plant: [burnt_tree, big_tree]
