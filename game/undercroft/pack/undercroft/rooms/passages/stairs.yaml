version: 1
roles: [passage]
rise: [16, 128]
weight: 14
vary:
  tread: whole($length / ($steps + 1))
  drift: whole($shift / ($steps + 1))
  x: $steps * $tread
  y: $steps * $drift
items:
  - headroom: 152
    light: $lit - 0.14
    floor_texture: $paving
    sides: $trim
    items:
      - {polygon: [[0, -64], [$tread, $drift - 64], [$tread, $drift + 64], [0, 64]],
         repeat: {count: $steps, step: [$tread, $drift, $rise / $steps]}}
      - {polygon: [[$x, $y - 64], [$length, $shift - 64], [$length, $shift + 64], [$x, $y + 64]], floor: $rise}
  - {use: lamp, at: [$length / 2, $shift / 2]}
