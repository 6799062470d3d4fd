# A quarter turn around a sunken garden.
version: 1
size: [384, 384]
doors: {west: 0, south: 0}
weight: 25
items:
  - {polygon: [[-384, 128], [-384, -384], [128, -384], [128, -184], [48, -24], [-112, 96]], ceiling: 176}
  - {polygon: [[-384, 128], [-112, 96], [48, -24], [128, -184], [128, -384], [320, -320], [384, -64], [272, 208], [16, 384], [-288, 336]],
     floor: -16, ceiling: 288, ceiling_texture: sky, walls: $rock, floor_texture: $soil, light: $daylight, items: [
       {polygon: [[272, 208], [16, 384], [-48, 272], [96, 152], [240, 96]], floor: -28, floor_texture: $liquid, floor_light: $gleam, damage: $harm}]}
  - {box: [-384, -384, -176, -176], solid: true, sides: $accent}
  - {use: sconce, with: {foot: 0}, at: [-176, -280], turn: 180}
  - {use: sconce, with: {foot: 0}, at: [-280, -176], turn: 270}
  - {use: column, with: {foot: 0, top: 176}, at: [-120, 68]}
  - {use: column, with: {foot: 0, top: 176}, at: [24, -48]}
  - {use: column, with: {foot: 0, top: 176}, at: [100, -192]}
  - {actor: $plant, at: [272, -160]}
  - {actor: $plant, at: [-176, 264]}
  - {actor: $prize, at: [176, 0]}
