version: 1
roles: [passage]
rise: [0, 0]
vary: {lean: $shift / $length}
items:
  - light: $lit - 0.14
    ceiling: 176
    items:
      - {polygon: [[0, -64], [$length, $shift - 64], [$length, $shift], [0, 0]], ceiling: 176,
         ceiling_slope: [-0.75 * $lean, 0.75]}
      - {polygon: [[0, 0], [$length, $shift], [$length, $shift + 64], [0, 64]], ceiling: 176,
         ceiling_slope: [0.75 * $lean, -0.75]}
  - {use: lamp, at: [$length / 2, $shift / 2 + 1]}
