# The floor steps down to the way out.
version: 1
roles: [exit]
size: [480, 384]
doors: {west: 64}
items:
  - {use: hall, with: {w: 368, h: 384, top: 272, cut: 160}, at: [-112, 0], floor: 64}
  - at: [-64, 0]
    turn: 180
    ceiling: 352
    ceiling_texture: sky
    walls: $trim
    light: $daylight
    items:
      - {use: tier, with: {r: 304}, floor: 48, floor_texture: $paving, walls: $accent}
      - {use: tier, with: {r: 240}, floor: 32}
      - {use: tier, with: {r: 176}, floor: 16, floor_texture: $paving}
  - {box: [64, -176, 256, 176], ceiling: 208, walls: $accent, floor_texture: $paving}
  - {use: column, with: {foot: 0, top: 208}, at: [88, -152], repeat: {count: 2, step: [0, 304]}}
  - {use: descent, with: {foot: 0}, at: [256, 0]}
  - {use: fire, at: [224, -120], repeat: {count: 2, step: [0, 240]}}
