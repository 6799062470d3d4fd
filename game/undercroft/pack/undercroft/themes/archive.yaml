version: 1
titles: [The Buried Archive, The Scriptorium, The Silent Stacks]
depths: [2, 7]
level:
  sky: {cube: dusk}
  music: $track
  ambient: [0.05, 0.04, 0.04]
  sun: {color: [0.14, 0.11, 0.08], direction: [0.8, 0.45, 0.4]}
vary:
  track: [in_cit, romero, countd]
  wall: [WOOD1, PANEL4, BRICK7, WOOD5]
  accent: [PANBOOK, PANBOOK, PANEL2]
  trim: CARLLF1
  riser: STEP6
  pillar: [PANBORD2, MARBGRAY]
  ornament: [PANRED, PANBLUE, PANBLACK]
  rock: ROCK4
  door: BIGDOOR5
  ground: [FLAT5_1, FLOOR5_4, FLAT5_2]
  paving: [FLAT5_3, DEM1_6]
  roof: [CEIL1_1, CEIL3_1]
  cap: CEIL1_1
  soil: GRASS1
  liquid: FWATER1
  fall: WFALL1
  gleam: 0.15
  harm: 0
  lit: [0.58, 0.62, 0.66]
  daylight: 0.8
  tint: [[1.15, 1.12, 1.1]]
  fire: [[1.9, 1.3, 0.65]]
  cold: [[0.5, 0.9, 2.2]]
  torch: candelabra
  small_torch: candle
  prop: [amphora, short_red_pillar]
  plant: [cypress, blossom]
