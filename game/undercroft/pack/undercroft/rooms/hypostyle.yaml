# A grove of great columns, with daylight down the middle.
version: 1
themes: [tomb, temple]
weight: 25
size: [576, 448]
items:
  - {use: hall, with: {w: 576, h: 448, top: 272, cut: 32}, light: $lit - 0.06}
  - {box: [-480, -72, 480, 72], floor: -8, ceiling: 336, ceiling_texture: sky, walls: $accent, floor_texture: $paving,
     light: $daylight}
  - repeat: [{count: 2, turn: 180}, {count: 2, step: [544, 0]}, {count: 2, step: [256, 0]}, {count: 2, step: [0, 176]}]
    items:
      - {circle: {radius: 48, sides: 8}, at: [-400, 136], floor: 32, ceiling: 232, sides: $trim, floor_texture: $cap,
         ceiling_texture: $cap}
      - {circle: {radius: 36, sides: 8}, at: [-400, 136], solid: true, sides: $pillar}
  - repeat: {count: 2, turn: 180}
    items:
      - {use: panel, with: {foot: 0}, at: [-272, 448], turn: 90, repeat: {count: 2, step: [544, 0]}}
      - {use: panel, with: {foot: 0}, at: [576, -224], repeat: {count: 2, step: [0, 448]}}
      - {use: fire, at: [272, 224]}
  - {actor: $prize}
