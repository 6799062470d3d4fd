version: 1
roles: [passage]
rise: [0, 96]
weight: 6
items:
  - {polygon: [[0, -64], [$length, $shift - 64], [$length, $shift + 64], [0, 64]], walls: $accent,
     floor_slope: [$rise / $length, 0], headroom: 144, light: $lit - 0.04}
