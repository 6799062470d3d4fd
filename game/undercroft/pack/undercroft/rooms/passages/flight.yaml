# Broad steps under the sky.
version: 1
roles: [passage]
rise: [16, 96]
weight: 6
vary:
  tread: whole($length / ($steps + 1))
  drift: whole($shift / ($steps + 1))
  x: $steps * $tread
  y: $steps * $drift
items:
  - ceiling: $rise + 176
    ceiling_texture: sky
    light: $daylight
    floor_texture: $paving
    walls: $accent
    sides: $trim
    items:
      - {polygon: [[0, -96], [$tread, $drift - 96], [$tread, $drift + 96], [0, 96]],
         repeat: {count: $steps, step: [$tread, $drift, $rise / $steps]}}
      - {polygon: [[$x, $y - 96], [$length, $shift - 96], [$length, $shift + 96], [$x, $y + 96]], floor: $rise}
