# Mirrors on the slant make many rooms of one.
version: 1
roles: [room, set_piece]
size: [384, 384]
items:
  - {circle: {radius: 384, sides: 8}, ceiling: 208, light: $lit + 0.06}
  - {circle: {radius: 256, sides: 8}, floor: -8, ceiling: 240, walls: $trim, floor_texture: $paving, light: $lit + 0.12}
  - {circle: {radius: 96, sides: 8}, floor: -8, ceiling: 320, ceiling_texture: sky, walls: $accent, light: $daylight}
  - turn: 45
    repeat: {count: 4, turn: 90}
    items:
      - {box: [380, -128, 388, 128], floor: 8, ceiling: 184, walls: $trim, sides: $trim, floor_texture: $cap,
         ceiling_texture: $cap, edges: {east: {mirror: true}}}
  - {use: pedestal, with: {foot: -8}, ceiling: 320, ceiling_texture: sky}
  # A light costs time in every reflection, so this one reaches only a little way.
  - components:
      spin: {yaw: 28}
      children:
        - parent: {offset: [160, 0, 64]}
          sprite: {pose: wispA, additive: true, glows: true}
          point_light: {color: $fire, radius: 176}
