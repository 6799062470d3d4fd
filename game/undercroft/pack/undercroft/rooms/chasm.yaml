# A bridge over a pit. A stair in each half of the pit leads back out.
version: 1
size: [512, 448]
doors: {west: 0, east: 0}
weight: 30
items:
  - ceiling: 256
    items:
      - {polygon: [[-512, -256], [-320, -448], [320, -448], [512, -256], [512, 256], [320, 448], [-320, 448], [-512, 256]]}
      - {box: [-320, -448, 320, 448], floor: -128, ceiling: 352, ceiling_texture: sky, walls: $rock, floor_texture: $soil,
         light: $daylight - 0.08, items: [
          {repeat: {count: 2, turn: 180}, items: [
            {polygon: [[-320, 64], [320, 64], [320, 128], [96, 176], [-64, 288], [-96, 448], [-320, 448]], floor: -144,
             floor_texture: $liquid, floor_light: $gleam, damage: $harm},
            {use: cascade, with: {foot: -144, top: 224}, at: [-208, 448], turn: 90},
            {use: stairs, with: {foot: -128, count: 8, up: 16, tread: 32, half: 56}, at: [64, 264]}]},
          {box: [-320, -64, 320, 64], floor: 0, sides: $accent, floor_texture: $paving, light: $daylight}]}
  - {use: column, with: {foot: 0, top: 256}, at: [344, -104], repeat: [{count: 2, turn: 180}, {count: 2, step: [0, 208]}]}
  - {use: fire, at: [456, -200], repeat: {count: 2, turn: 180}}
  - {actor: $prize}
