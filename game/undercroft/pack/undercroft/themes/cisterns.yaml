version: 1
titles: [The Drowned Cisterns, The Green Sluices, The Weeping Wells]
depths: [2, 6]
level:
  sky: {cube: night}
  music: $track
  ambient: [0.03, 0.05, 0.06]
  sun: {color: [0.08, 0.12, 0.13], direction: [0.8, 0.45, 0.4]}
vary:
  track: [betwee, ddtblu, stalks]
  wall: [A-MOSBRI, A-DBRI28, A-MOSBK8, A-BRICK3]
  accent: [A-MOSROK, AROCK2]
  trim: STONE4
  riser: STEP4
  pillar: [A-MOSROK, MARBGRAY]
  ornament: [SLADSKUL, BSTONE3]
  rock: A-MOSRK2
  door: BIGDOOR3
  ground: [FLAT5_7, SLIME15, FLAT1_1]
  paving: [SLIME16, MFLR8_3]
  roof: [RROCK18, FLAT5_7]
  cap: FLAT1
  soil: GRASS2
  liquid: NUKAGE1
  fall: SFALL1
  gleam: 0.4
  harm: 3
  lit: [0.56, 0.6, 0.64]
  daylight: 0.76
  tint: [[1.05, 1.16, 1.15]]
  fire: [[0.9, 1.8, 0.7]]
  cold: [[2.2, 1.3, 0.45]]
  torch: tall_green_torch
  small_torch: short_green_torch
  prop: [barrel, barrel, stalagmite]
  plant: [big_tree, burnt_tree]
