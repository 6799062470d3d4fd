# A barred view of a light well.
version: 1
roles: [niche]
items:
  - {box: [16, -112, 176, 112], floor: 16, ceiling: 208, ceiling_texture: sky, walls: $rock,
     floor_texture: $soil, light: $daylight}
  - {box: [0, -64, 16, 64], floor: 32, walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
     light: $daylight, edges: {east: {screen: MIDBARS1, blocks: true}}}
  - {actor: $plant, at: [112, 24]}
