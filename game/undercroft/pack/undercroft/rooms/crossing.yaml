version: 1
vary: {w: [384, 448], h: [320, 384]}
size: [$w, $h]
items:
  - {use: vault, with: {long: $w, half: 128, top: 160}}
  - {use: vault, with: {long: $h, half: 128, top: 160}, turn: 90}
  - {circle: {radius: 224, sides: 8}, ceiling: 272, walls: $accent, floor_texture: $paving}
  - {use: spire, with: {half: 128, top: 288}, walls: $trim, floor: 8, sides: $trim, light: $lit + 0.08}
  - {use: column, with: {foot: 0, top: 272}, at: [128, 128], repeat: {count: 4, turn: 90}}
  - {use: sconce, with: {foot: 0}, at: [$w - 96, 128], turn: 90, repeat: {count: 2, turn: 180}}
  - {use: panel, with: {foot: 0}, at: [$w - 96, -128], turn: 270, repeat: {count: 2, turn: 180}}
  - {use: wisp, with: {orbit: 64, altitude: 150, pace: 40, shine: $fire}}
  - {actor: $prize}
