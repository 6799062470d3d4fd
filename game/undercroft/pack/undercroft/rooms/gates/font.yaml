version: 1
roles: [niche]
items:
  - {use: jambs, with: {frame: $trim}, floor: 16, sides: $trim}
  - {box: [16, -64, 80, 64], floor: 8, ceiling: 176, walls: $accent, floor_texture: $liquid, floor_light: $gleam,
     light: $daylight, edges: {east: {texture: $fall}}}
