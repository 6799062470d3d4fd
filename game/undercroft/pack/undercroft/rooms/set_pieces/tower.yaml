# The prize is on a tower in a moat, with a lift in its side.
version: 1
roles: [set_piece]
size: [512, 512]
items:
  - {circle: {radius: 512, sides: 16}, ceiling: 224}
  - ceiling: 352
    ceiling_texture: sky
    light: $daylight
    items:
      - {circle: {radius: 384, sides: 16}, walls: $accent, floor_texture: $paving}
      - {circle: {radius: 272, sides: 16}, floor: -16, walls: $trim, floor_texture: $liquid, floor_light: $gleam, damage: $harm}
      - {box: [-288, -64, -128, 64], sides: $trim, floor_texture: $paving}
      - {circle: {radius: 144, sides: 8}, floor: 128, sides: $accent}
      - {box: [-160, -48, -64, 48], floor: 128, sides: SUPPORT3, walls: SUPPORT3, floor_texture: STEP2,
         edges: {west: {texture: {name: PLAT1, offset: [16, 0]}}}, trigger: {action: lift, when: [used, bumped], wait: 2}}
      - {use: pedestal, with: {foot: 128}, at: [32, 0]}
  - {turn: 22.5, items: [{use: column, with: {foot: 0, top: 224}, at: [408, 0], repeat: {count: 8, turn: 45}}]}
  - {use: fire, at: [16, -96], repeat: {count: 2, step: [0, 192]}}
