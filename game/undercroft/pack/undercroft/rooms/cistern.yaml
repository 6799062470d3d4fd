# Walks cross a flooded hall of columns.
version: 1
vary: {w: [448, 512], h: [384, 448]}
size: [$w, $h]
items:
  - ceiling: 224
    items:
      - {box: [-$w, -$h, $w, $h]}
      - repeat: {count: 2, turn: 180}
        floor: -24
        ceiling: 256
        walls: $accent
        floor_texture: $liquid
        floor_light: $gleam
        items:
          - {polygon: [[80, 160], [160, 80], [$w - 112, 80], [$w - 112, $h], [80, $h]], damage: $harm}
          - {polygon: [[80, -160], [160, -80], [$w - 112, -80], [$w - 112, -$h], [80, -$h]], damage: $harm}
          - {use: cascade, with: {foot: -24, top: 192}, at: [224, $h], turn: 90, repeat: {count: 2, step: [-448, 0]}}
      - {use: column, with: {foot: -24, top: 224}, at: [-232, -208], repeat: [{count: 2, step: [464, 0]}, {count: 2, step: [0, 416]}]}
      - {use: spire, with: {half: 96, top: 240}, floor_texture: $paving, walls: $trim, light: $lit + 0.1}
  - {use: fire, at: [$w - 56, $h - 56], repeat: {count: 2, turn: 180}}
  - {at: [0, 0], height: 150, components: {point_light: {color: $cold, radius: 384}}}
  - {actor: $prize}
