# Tiers of seats fall to a stage.
version: 1
size: [448, 512]
doors: {east: 64, west: 0, north: 64, south: 64}
vary: {lid: [sky, sky, $roof]}
items:
  - {use: hall, with: {w: 448, h: 512, top: 272, cut: 160}, floor: 64}
  - at: [-128, 0]
    ceiling: 336
    ceiling_texture: $lid
    light: $daylight
    walls: $trim
    items:
      - {use: tier, with: {r: 400}, floor: 48, floor_texture: $paving, walls: $accent}
      - {use: tier, with: {r: 336}, floor: 32}
      - {use: tier, with: {r: 272}, floor: 16, floor_texture: $paving}
      - {use: tier, with: {r: 208}}
  - {box: [-448, -208, -256, 208], ceiling: 208, floor_texture: $paving, walls: $accent, sides: $trim}
  - {use: column, with: {foot: 0, top: 208}, at: [-280, -112], repeat: {count: 2, step: [0, 224]}}
  - {use: panel, with: {foot: 0}, at: [-448, -152], turn: 180, repeat: {count: 2, step: [0, 304]}}
  - {use: fire, at: [-384, -168], repeat: {count: 2, step: [0, 336]}}
  - {use: sconce, with: {foot: 64}, at: [448, -208], repeat: {count: 2, step: [0, 416]}}
  - {actor: $prize, at: [-96, 0]}
