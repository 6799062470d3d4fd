# A stair winds round a pool, past a door at every quarter turn.
version: 1
size: [448, 448]
doors: {west: 0, north: 48, east: 96, south: 144}
vary:
  eye: [sky, $roof]
  wedge: [[[-200, -39.7824735], [-448, -89.1125966], [-448, 89.1125966], [-200, 39.7824735]]]
items:
  - {polygon: $wedge, ceiling: 320, sides: $trim, floor_texture: $paving,
     repeat: {count: 14, turn: -22.5, step: [0, 0, 12]}}
  - {polygon: $wedge, ceiling: 320, turn: 22.5, repeat: {count: 2, turn: 22.5}}
  - ceiling: 416
    ceiling_texture: $eye
    light: $daylight
    items:
      - {circle: {radius: 240, sides: 16}, floor: -8, walls: $accent}
      - {circle: {radius: 128, sides: 16}, floor: -24, walls: $trim, floor_texture: $liquid, floor_light: $gleam,
         damage: $harm}
      - {circle: {radius: 40, sides: 8}, floor: 136, sides: $fall, floor_texture: $liquid, floor_light: $gleam}
  - {use: wisp, with: {orbit: 170, altitude: 40, pace: -24, shine: $fire}}
  - {use: fire, at: [-340, -220]}
  - {turn: 135, items: [{use: sconce, with: {foot: 24}, at: [447, 0]}]}
  - {turn: 45, items: [{use: panel, with: {foot: 72}, at: [447, 0]}]}
  - {turn: -45, items: [{use: sconce, with: {foot: 120}, at: [447, 0]}]}
  - {actor: $prize, at: [-184, 0]}
