# A cave, with the masonry of the floor ahead.
version: 1
roles: [start]
size: [384, 320]
doors: {east: 0}
items:
  - {polygon: [[384, -192], [384, 192], [256, 288], [64, 320], [-160, 272], [-336, 160], [-384, -32], [-288, -224],
               [-64, -320], [192, -288]], ceiling: 288, ceiling_texture: sky, walls: $rock, floor_texture: $soil,
     light: $daylight, edges: {0: {texture: $wall}}, items: [
       {polygon: [[-160, 272], [-96, 128], [64, 112], [176, 192], [256, 288], [64, 320]], floor: -16,
        floor_texture: $liquid, floor_light: $gleam, damage: $harm},
       {polygon: [[-288, -224], [-64, -320], [192, -288], [96, -192], [-128, -160]], floor: 56}]}
  - {box: [272, -160, 384, 160], floor: 8, ceiling: 176, sides: $trim, floor_texture: $paving}
  - {use: column, with: {foot: 8, top: 176}, at: [296, -136], repeat: {count: 2, step: [0, 272]}}
  - {use: fire, at: [232, -136], repeat: {count: 2, step: [0, 272]}}
  - {actor: $plant, at: [-32, -240]}
  - {actor: $plant, at: [-224, 144]}
  - {start: 1, at: [-224, 0]}
