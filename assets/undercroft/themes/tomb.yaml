version: 1
titles: [The Sunken Tomb, The House of Sand, The Painted Halls]
depths: [1, 6]
level: {sky: {cube: dusk}, music: $track, ambient: [0.07, 0.05, 0.04]}
vary:
  track: [ampie, the_da, messag]
  wall: [BRICK7, A-BROCK2, BRICK8, STWALL]
  accent: [BSTONE1, BSTONE2]
  trim: STUCCO
  pillar: PILLAR
  ornament: [MURAL1, MURAL2]
  rock: ROCK5
  door: BIGDOOR7
  ground: [FLAT1_1, RROCK12, FLOOR5_4]
  paving: [FLAT8, FLOOR4_6]
  roof: [RROCK14, FLAT5]
  cap: FLAT5_5
  soil: RROCK16
  liquid: FWATER1
  fall: WFALL1
  harm: 0
  lit: [0.44, 0.48, 0.52]
  daylight: 0.74
  tint: [[1, 0.94, 0.86]]
  fire: [[1.0, 0.6, 0.22]]
  cold: [[0.2, 0.6, 1.2]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [amphora, skull_on_pole]
  plant: [cypress, burnt_tree]
