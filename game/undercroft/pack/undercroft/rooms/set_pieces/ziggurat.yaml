version: 1
roles: [set_piece]
size: [576, 576]
items:
  - {circle: {radius: 576, sides: 8}, ceiling: 176}
  - ceiling: 320
    ceiling_texture: sky
    light: $daylight
    items:
      - {circle: {radius: 480, sides: 8}, floor_texture: $soil, walls: $accent}
      - {box: [-224, -224, 224, 224], floor: 48, sides: $wall}
      - {box: [-160, -160, 160, 160], floor: 96, sides: $accent}
      - {box: [-96, -96, 96, 96], floor: 128, sides: $trim, floor_texture: $paving}
      - {use: stairs, with: {foot: 0, count: 8, up: 16, tread: 32, half: 56}, at: [-352, 0], repeat: {count: 2, turn: 180}}
      - {use: pedestal, with: {foot: 128}}
      - {circle: {radius: 20, sides: 4}, floor: 224, sides: $pillar, at: [192, 192], repeat: {count: 4, turn: 90}}
  - {turn: 22.5, items: [{use: column, with: {foot: 0, top: 176}, at: [524, 0], repeat: {count: 8, turn: 45}}]}
  - {use: fire, at: [0, 128], repeat: {count: 2, turn: 180}}
