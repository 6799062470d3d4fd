version: 1
roles: [niche]
items:
  - {use: jambs, with: {frame: $trim}}
  - {polygon: [[16, -64], [64, -64], [104, -32], [104, 32], [64, 64], [16, 64]], floor: 16, ceiling: 160,
     walls: $accent, sides: $trim, floor_texture: $paving, light: $lit + 0.12}
  - {actor: $prop, at: [72, 0]}
