# A long approach between banners, to a seat on a dais.
version: 1
themes: [archive, furnace, tomb]
size: [576, 320]
doors: {west: 0, north: 0, south: 0}
items:
  - {use: hall, with: {w: 576, h: 320, top: 240, cut: 96}}
  - {box: [-480, -296, -448, 296], ceiling: 208, sides: $trim, ceiling_texture: $cap, repeat: {count: 4, step: [192, 0]}}
  - {box: [-552, -64, 224, 64], ceiling: 288, walls: $accent, floor_texture: $paving, light: $lit + 0.08}
  - {use: column, with: {foot: 0, top: 208}, at: [-464, -168], repeat: [{count: 2, step: [192, 0]}, {count: 2, step: [0, 336]}]}
  - at: [376, 0]
    ceiling: 384
    ceiling_texture: sky
    walls: $accent
    sides: $trim
    light: $daylight
    items:
      - {circle: {radius: 176, sides: 8}, floor: 16}
      - {circle: {radius: 144, sides: 8}, floor: 32, floor_texture: $paving}
      - {circle: {radius: 112, sides: 8}, floor: 48}
      - {box: [32, -32, 80, 32], floor: 72, floor_texture: $paving}
      - {box: [80, -32, 96, 32], floor: 176, floor_texture: $cap, edges: {west: {texture: {name: $ornament, offset: [0, 48]}}}}
      - {actor: $prize, at: [-24, 0]}
  - {use: panel, with: {foot: 0}, at: [-368, 320], turn: 90, repeat: [{count: 2, turn: 180}, {count: 2, step: [736, 0]}]}
  - {use: fire, at: [208, -168], repeat: {count: 2, step: [0, 336]}}
  - {use: lamp, at: [-368, 0]}
