# Two wings meet at a raised chapel.
version: 1
size: [448, 448]
doors: {west: 0, south: 0}
weight: 25
items:
  - {polygon: [[-448, -176], [-256, -176], [-176, -256], [-176, -448], [176, -448], [176, -128], [-128, 176], [-448, 176]],
     ceiling: 192}
  - turn: 45
    items:
      - {polygon: [[-128, -216], [352, -216], [352, 216], [-128, 216]], ceiling: 208}
      - {use: vault, with: {long: 240, half: 128, top: 224}, at: [112, 0], floor_texture: $paving, walls: $accent}
      - {use: stairs, with: {foot: 0, count: 3, up: 16, tread: 32, half: 96}, at: [168, 0], ceiling: 320}
      - {polygon: [[256, -136], [352, -136], [456, -64], [456, 64], [352, 136], [256, 136]], floor: 48, ceiling: 336,
         ceiling_texture: sky, sides: $trim, walls: $accent, floor_texture: $paving, light: $daylight}
      - {use: panel, with: {foot: 48}, at: [455, 0]}
      - {use: column, with: {foot: 0, top: 208}, at: [-96, -160], repeat: [{count: 3, step: [128, 0]}, {count: 2, step: [0, 320]}]}
      - {use: fire, at: [336, -104], repeat: {count: 2, step: [0, 208]}}
      - {actor: $prize, at: [344, 0]}
  - {use: sconce, with: {foot: 0}, at: [-352, 176], turn: 90}
  - {use: sconce, with: {foot: 0}, at: [176, -352]}
