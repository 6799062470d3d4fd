version: 1
titles: [The Sunken Tomb, The House of Sand, The Painted Halls]
depths: [1, 6]
level:
  sky: {cube: dusk}
  music: $track
  ambient: [0.05, 0.04, 0.05]
  sun: {color: [0.14, 0.1, 0.06], direction: [0.8, 0.45, 0.4]}
vary:
  track: [ampie, the_da, messag]
  wall: [BRICK7, STONEW1, BRICK12, A-BROCK2]
  accent: [STWALL, BSTONE2]
  trim: CARLLF1
  riser: STEP6
  pillar: PILLAR
  ornament: [MURAL1, MURAL2]
  rock: [ROCK5, CARLLF2]
  door: BIGDOOR7
  ground: [FLAT1_1, RROCK11, SLIME16]
  paving: [FLAT8, FLOOR4_6]
  roof: [RROCK14, RROCK11]
  cap: FLOOR3_3
  soil: RROCK16
  liquid: FWATER1
  fall: WFALL1
  gleam: 0.15
  harm: 0
  lit: [0.52, 0.56, 0.6]
  daylight: 0.78
  tint: [[1.05, 1, 0.96]]
  fire: [[1.4, 0.85, 0.32]]
  cold: [[0.25, 0.8, 1.8]]
  torch: tall_red_torch
  small_torch: short_red_torch
  prop: [amphora, skull_on_pole]
  plant: [cypress, burnt_tree]
