# A cabinet in the middle of a small room opens on a garden under the sky.
version: 1
roles: [set_piece]
weight: 6
size: [320, 320]
items:
  - {use: hall, with: {w: 320, h: 320, top: 208, cut: 96}, light: $lit - 0.08}
  - {box: [-112, -112, 112, 112], floor: 8, ceiling: 192, sides: $trim, floor_texture: $paving, ceiling_texture: $cap}
  - {box: [-48, -64, 48, 64], solid: true, sides: $accent}
  - {box: [-48, -48, -16, 48], floor: 8, ceiling: 136, walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
     light: $daylight, name: $id, edges: {east: {portal: [$id + 1, west]}}}
  - {box: [16, -48, 48, 48], floor: 8, ceiling: 136, walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
     light: $daylight, name: $id + 2, edges: {west: {portal: [$id + 3, east]}}}
  - {use: panel, with: {foot: 0}, at: [0, -64], turn: 90}
  - {use: panel, with: {foot: 0}, at: [0, 64], turn: 270}
  - {use: fire, at: [200, 200], repeat: {count: 2, turn: 180}}
annex:
  size: [704, 576]
  items:
    - ceiling: 208
      ceiling_texture: sky
      light: $daylight
      items:
        - {polygon: [[-672, -256], [-352, -576], [352, -576], [672, -256], [672, 256], [352, 576], [-352, 576], [-672, 256]],
           floor_texture: $soil, walls: $accent}
        - {circle: {radius: 320, sides: 16}, floor: -16, walls: $trim, floor_texture: $liquid, floor_light: $gleam, damage: $harm}
        - {box: [-672, -56, 672, 56], sides: $trim, walls: $accent, floor_texture: $paving}
        - {circle: {radius: 176, sides: 8}, floor: 8, sides: $trim, floor_texture: $paving}
    - {circle: {radius: 152, sides: 8}, floor: 16, ceiling: 176, sides: $trim, floor_texture: $paving, ceiling_texture: $cap}
    - {turn: 45, items: [{use: column, with: {foot: 16, top: 176}, at: [120, 0], repeat: {count: 4, turn: 90}}]}
    - {use: pedestal, with: {foot: 16}, ceiling: 176, ceiling_texture: $cap}
    - {use: wisp, with: {orbit: 64, altitude: 112, pace: 30, shine: $fire}}
    - {box: [-704, -48, -672, 48], walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
       name: $id + 1, edges: {west: {portal: [$id, east]}}}
    - {box: [672, -48, 704, 48], walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
       name: $id + 3, edges: {east: {portal: [$id + 2, west]}}}
    - {turn: 30, items: [{actor: $plant, at: [464, 0], repeat: {count: 6, turn: 60}}]}
