version: 1
vary: {bays: [2, 3], long: 160 * $bays + 96, wide: [320, 384], top: [192, 224]}
size: [$long, $wide]
items:
  - {box: [-$long, -$wide, $long, $wide], ceiling: $top - 16, light: $lit - 0.05}
  - {box: [-$long, -176, $long, 176], ceiling: $top - 32, sides: $trim, ceiling_texture: $cap}
  - {use: vault, with: {half: 128}, floor_texture: $paving, walls: $accent, light: $lit + 0.05}
  - turn: 90
    repeat: {count: 2, turn: 180}
    items:
      - {use: column, with: {foot: 0, top: $top - 32}, at: [152, 80 - 160 * $bays], repeat: {count: 2 * $bays, step: [0, 160]}}
      - {use: panel, with: {foot: 0}, at: [$wide, 160], repeat: {count: $bays, step: [0, 160]}}
      - {use: panel, with: {foot: 0}, at: [$wide, -160], repeat: {count: $bays, step: [0, -160]}}
  - {use: fire, at: [160, 216], repeat: {count: 2, turn: 180}}
  - {use: lamp, at: [$long - 128, 1], repeat: {count: 2, turn: 180}}
  - {actor: $prize}
