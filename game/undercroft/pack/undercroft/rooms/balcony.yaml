# A gallery on three sides looks down into a hall.
version: 1
size: [448, 448]
doors: {west: 96, north: 96, south: 96, east: 0}
vary: {lid: [sky, $roof]}
items:
  - {box: [-448, -448, 448, 448], floor: 96, ceiling: 272}
  - ceiling: 352
    ceiling_texture: $lid
    light: $lit + 0.1
    walls: $accent
    items:
      - {box: [-272, -272, 448, 272], floor_texture: $paving}
      - {use: stairs, with: {foot: 0, count: 6, up: 16, tread: 32, half: 80}, at: [-80, 0], turn: 180}
  - {box: [-272, 272, 448, 288], floor: 120, ceiling: 256, sides: $trim, floor_texture: $cap, ceiling_texture: $cap,
     repeat: {count: 2, step: [0, -560]}}
  - {use: column, with: {foot: 96, top: 256}, at: [-272, -280], repeat: [{count: 4, step: [192, 0]}, {count: 2, step: [0, 560]}]}
  - {use: panel, with: {foot: 0}, at: [448, -176], repeat: {count: 2, step: [0, 352]}}
  - {use: panel, with: {foot: 96}, at: [256, 448], turn: 90, repeat: [{count: 2, turn: 180}, {count: 2, step: [-512, 0]}]}
  - {use: fire, at: [-120, -128], repeat: {count: 2, step: [0, 256]}}
  - {actor: $prize, at: [160, 0]}
