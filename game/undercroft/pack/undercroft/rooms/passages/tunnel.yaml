# Hewn from the rock, and never straight.
version: 1
roles: [passage]
rise: [0, 64]
weight: 7
vary: {x: $length / 4, y: $shift / 4, bow: [24, -24]}
items:
  - {polygon: [[0, -64], [$x, $y - 104 + $bow], [2 * $x, 2 * $y - 80], [3 * $x, 3 * $y - 112 - $bow], [$length, $shift - 64],
               [$length, $shift + 64], [3 * $x, 3 * $y + 96 - $bow], [2 * $x, 2 * $y + 120], [$x, $y + 88 + $bow], [0, 64]],
     floor_slope: [$rise / $length, 0], headroom: 160, walls: $rock, floor_texture: $soil, light: $lit - 0.06}
  - {actor: $small_torch, at: [2 * $x, 2 * $y + 88], components: {point_light: {color: $fire, radius: 288, effect: false}}}
