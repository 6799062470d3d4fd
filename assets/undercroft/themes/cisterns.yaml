version: 1
titles: [The Drowned Cisterns, The Green Sluices, The Weeping Wells]
depths: [2, 6]
level: {sky: {cube: night}, music: $track, ambient: [0.05, 0.08, 0.06]}
vary:
  track: [betwee, ddtblu, stalks]
  wall: [A-MOSBRI, BRICK6, A-MOSBK8, BRICK10]
  accent: [A-MOSROK, ROCK2]
  trim: METAL
  pillar: [SUPPORT3, A-MOSROK]
  ornament: [SLADSKUL, BSTONE3]
  rock: A-MOSRK2
  door: BIGDOOR3
  ground: [GRNROCK, RROCK17, SLIME13]
  paving: [SLIME15, FLAT1_2]
  roof: [GRNROCK, RROCK18]
  cap: CEIL5_2
  soil: GRASS2
  liquid: NUKAGE1
  fall: SFALL1
  harm: 3
  lit: [0.5, 0.54, 0.58]
  daylight: 0.68
  tint: [[0.92, 1, 0.92]]
  fire: [[0.6, 1.3, 0.45]]
  cold: [[1.4, 0.9, 0.35]]
  torch: tall_green_torch
  small_torch: short_green_torch
  prop: [barrel, barrel, stalagmite]
  plant: [big_tree, burnt_tree]
