# Mirrors on the slant make many rooms of one.
version: 1
roles: [room, set_piece]
size: [384, 384]
items:
  - {circle: {radius: 384, sides: 8}, ceiling: 208}
  - {circle: {radius: 256, sides: 8}, floor: -8, ceiling: 240, walls: $trim, floor_texture: $paving, light: $lit + 0.06}
  - {circle: {radius: 96, sides: 8}, floor: -8, ceiling: 320, ceiling_texture: sky, walls: $accent, light: $daylight}
  - turn: 45
    repeat: {count: 4, turn: 90}
    items:
      - {box: [380, -128, 388, 128], floor: 8, ceiling: 184, walls: $trim, sides: $trim, floor_texture: $cap,
         ceiling_texture: $cap, edges: {east: {mirror: true}}}
  - {use: pedestal, with: {foot: -8}, ceiling: 320, ceiling_texture: sky}
  - {use: wisp, with: {orbit: 160, altitude: 96, pace: 28, shine: $fire}}
