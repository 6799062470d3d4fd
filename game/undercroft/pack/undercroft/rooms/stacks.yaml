# Aisles between tall cases, and a reading floor under a lantern roof.
version: 1
themes: [archive]
weight: 30
vary: {w: [448, 512], h: 384}
size: [$w, $h]
items:
  - {box: [-$w, -$h, $w, $h], ceiling: 192, light: $lit - 0.04}
  - {box: [-$w + 96, -96, $w - 96, 96], ceiling: 256, floor: -16, walls: $trim, floor_texture: $paving, light: $lit + 0.08}
  - {box: [-96, -64, -32, 64], ceiling: 288, floor: -16, ceiling_texture: sky, walls: $trim, floor_texture: $paving,
     light: $daylight, at: [-192, 0], repeat: {count: 5, step: [128, 0]}}
  - repeat: [{count: 2, turn: 180}, {count: 2, step: [448, 0]}, {count: 2, step: [192, 0]}]
    items:
      - {box: [-352, 128, -288, 256], floor: 128, ceiling: 192, sides: PANBOOK, floor_texture: $cap,
         edges: {south: {texture: $ornament}, north: {texture: $ornament}}}
  - {use: fire, at: [224, 336], repeat: {count: 2, turn: 180}}
  - {actor: $prize}
