# A ledge above a small court.
version: 1
roles: [start]
size: [448, 288]
doors: {east: 0}
items:
  - {use: hall, with: {w: 448, h: 288, top: 256, cut: 96}}
  - {box: [-128, -176, 320, 176], floor: -8, ceiling: 320, ceiling_texture: sky, walls: $accent, floor_texture: $soil,
     light: $daylight, items: [{box: [-128, -48, 320, 48], floor: 0, sides: $trim, floor_texture: $paving}]}
  - {box: [-448, -192, -192, 192], floor: 48, ceiling: 224, sides: $accent, floor_texture: $paving}
  - {use: stairs, with: {foot: 0, count: 2, up: 16, tread: 32, half: 64}, at: [-128, 0], turn: 180, ceiling: 256}
  - {use: column, with: {foot: 0, top: 256}, at: [-96, -200], repeat: [{count: 3, step: [192, 0]}, {count: 2, step: [0, 400]}]}
  - {use: panel, with: {foot: 48}, at: [-448, 0], turn: 180}
  - {use: sconce, with: {foot: 0}, at: [448, -144], repeat: {count: 2, step: [0, 288]}}
  - {actor: $plant, at: [192, -120], repeat: {count: 2, step: [0, 240]}}
  - {start: 1, at: [-368, 0]}
