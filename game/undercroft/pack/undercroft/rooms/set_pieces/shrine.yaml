# A turret that one can walk around holds a hall many times its size.
version: 1
roles: [set_piece]
weight: 6
size: [320, 320]
items:
  - {circle: {radius: 320, sides: 8}, ceiling: 224, ceiling_texture: sky, light: $daylight, floor_texture: $soil, items: [
      {circle: {radius: 144, sides: 8}, floor: 8, sides: $trim, floor_texture: $paving}]}
  - {box: [-64, -64, 64, 64], solid: true, sides: $accent}
  - {box: [-64, -48, -32, 48], floor: 8, ceiling: 136, walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
     name: $id, edges: {east: {portal: [$id + 1, west]}}}
  - {turn: 90, repeat: {count: 3, turn: 90}, items: [{use: panel, with: {foot: 8}, at: [-64, 0]}]}
  - {use: fire, at: [-88, -80], repeat: {count: 2, step: [0, 160]}}
  - {turn: 45, items: [{actor: $plant, at: [272, 0], repeat: {count: 4, turn: 90}}]}
annex:
  size: [704, 512]
  items:
    - {box: [-672, -512, 704, 512], ceiling: 320, floor: -24, floor_texture: $liquid, floor_light: $gleam, damage: $harm, walls: $accent}
    - {box: [-672, -320, 704, 320], ceiling: 320, sides: $trim, walls: $accent}
    - {use: vault, with: {long: 688, half: 256, top: 336}, at: [16, 0], floor_texture: $paving, light: $lit + 0.08}
    - {box: [-704, -48, -672, 48], walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
       name: $id + 1, edges: {west: {portal: [$id, east]}}}
    - {use: column, with: {foot: 0, top: 320}, at: [-512, -288], repeat: [{count: 7, step: [176, 0]}, {count: 2, step: [0, 576]}]}
    - {use: cascade, with: {foot: -24, top: 288}, at: [-336, 512], turn: 90, repeat: [{count: 2, turn: 180}, {count: 3, step: [336, 0]}]}
    - at: [448, 0]
      ceiling: 576
      ceiling_texture: sky
      light: $daylight
      walls: $trim
      sides: $trim
      items:
        - {circle: {radius: 176, sides: 16}, floor: 16}
        - {circle: {radius: 128, sides: 16}, floor: 32, floor_texture: $paving}
        - {use: pedestal, with: {foot: 32}}
        - {use: wisp, with: {orbit: 200, altitude: 96, pace: 30, shine: $cold}}
    - {use: fire, at: [-248, -216], repeat: {count: 2, step: [0, 432]}}
