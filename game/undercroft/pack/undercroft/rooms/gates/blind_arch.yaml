# It looks like a secret door, less the candle.
version: 1
roles: [niche]
items:
  - {polygon: [[0, -80], [16, -64], [16, 64], [0, 80]], walls: $trim, floor_texture: $cap,
     ceiling_texture: $cap, edges: {east: {texture: $accent}}}
