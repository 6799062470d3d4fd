version: 1
roles: [passage]
rise: [64, 4096]
weight: 7
vary: {x: $length - 112}
items:
  - ceiling: $rise + 144
    items:
      - {polygon: [[0, -64], [$x, $shift - 64], [$x, $shift + 64], [0, 64]]}
      - {box: [$length - 16, $shift - 64, $length, $shift + 64], floor: $rise, floor_texture: $cap}
      - {box: [$x, $shift - 64, $length - 16, $shift + 64], floor: $rise, walls: SUPPORT3, floor_texture: STEP2,
         light: $lit + 0.15, edges: {west: {texture: {name: PLAT1, offset: [0, $rise]}}},
         trigger: {action: lift, when: [used, bumped], wait: 2}}
