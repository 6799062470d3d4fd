version: 1
vary: {w: [448, 512], garth: $w - 176, pond: [0, 1]}
size: [$w, $w]
items:
  - {box: [-$w, -$w, $w, $w], ceiling: 176}
  - {box: [-$garth - 48, -$garth - 48, $garth + 48, $garth + 48], ceiling: 160, sides: $trim, floor_texture: $cap,
     ceiling_texture: $cap}
  - ceiling: 256
    ceiling_texture: sky
    light: $daylight
    walls: $accent
    items:
      - {box: [-$garth, -$garth, $garth, $garth], floor: -16, floor_texture: $soil}
      - {box: [0, -48, $garth, 48], floor: -8, floor_texture: $paving, sides: $trim, repeat: {count: 4, turn: 90}}
      - {circle: {radius: 128, sides: 8}, sides: $trim, floor_texture: $cap}
      - {if: $pond, circle: {radius: 104, sides: 8}, floor: -12, walls: $trim, floor_texture: $liquid, floor_light: $gleam, damage: $harm}
  - repeat: {count: 4, turn: 90}
    items:
      - {use: column, with: {foot: 0, top: 160}, at: [$garth + 24, $garth + 24]}
      - {use: column, with: {foot: 0, top: 160}, at: [$garth + 24, -104], repeat: {count: 2, step: [0, 208]}}
      - {use: panel, with: {foot: 0}, at: [$w, -256], repeat: {count: 2, step: [0, 512]}}
      - {actor: $plant, at: [$garth - 96, $garth - 96]}
  - {use: fire, at: [$w - 40, $w - 40], repeat: {count: 2, turn: 180}}
  - {use: pedestal, with: {foot: -8}, ceiling: 256, ceiling_texture: sky}
