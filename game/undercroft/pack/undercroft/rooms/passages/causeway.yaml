# A walk over a shallow pool, open to the sky.
version: 1
roles: [passage]
rise: [0, 0]
items:
  - ceiling: 224
    ceiling_texture: sky
    light: $daylight
    items:
      - {polygon: [[0, -128], [$length / 2, $shift / 2 - 176], [$length, $shift - 128], [$length, $shift + 128],
                   [$length / 2, $shift / 2 + 176], [0, 128]],
         floor: -16, floor_texture: $liquid, floor_light: $gleam, damage: $harm, walls: $rock}
      - {polygon: [[0, -64], [$length, $shift - 64], [$length, $shift + 64], [0, 64]], sides: $trim,
         walls: $rock, floor_texture: $paving}
