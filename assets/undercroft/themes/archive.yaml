version: 1
titles: [The Buried Archive, The Scriptorium, The Silent Stacks]
depths: [2, 7]
level: {sky: {cube: dusk}, music: $track, ambient: [0.07, 0.05, 0.04]}
vary:
  track: [in_cit, romero, countd]
  wall: [WOOD1, BIGBRIK1, PANCASE2, WOODMET1]
  accent: [PANBOOK, PANBOOK, WOOD3]
  trim: WOOD12
  pillar: [PANBORD2, WOOD9]
  ornament: [PANRED, PANBLUE, PANBLACK, PANBOOK]
  rock: ROCK4
  door: BIGDOOR5
  ground: [FLAT5_1, FLAT5_2]
  paving: [FLAT5_3, FLAT14]
  roof: [CEIL1_1, FLAT5_2]
  cap: CEIL1_1
  soil: GRASS1
  liquid: FWATER1
  fall: WFALL1
  harm: 0
  lit: [0.5, 0.54, 0.58]
  daylight: 0.72
  tint: [[1, 0.96, 0.9]]
  fire: [[1.3, 0.85, 0.4]]
  cold: [[0.35, 0.6, 1.5]]
  torch: candelabra
  small_torch: candle
  prop: [amphora, short_red_pillar]
  plant: [cypress, blossom]
