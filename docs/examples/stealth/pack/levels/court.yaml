version: 1
sky: {cube: night}
templates:
  lamp: {actor: brazier, components: {point_light: {color: [1.6, 1.1, 0.6], radius: 300, height: 64}}}
items:
  - {box: [0, 0, 768, 512], ceiling: 160, ceiling_texture: sky, walls: sandstone, light: 0.4}
  - {box: [-24, -24, 24, 24], solid: true, sides: fluted_marble, at: [256, 176],
     repeat: [{count: 2, step: [256, 0]}, {count: 2, step: [0, 160]}]}
  - {box: [-48, 32, 0, 96], ceiling: 96, light: 0.5, edges: {west: {texture: oak_planks,
     trigger: {action: secret_exit, if: {action: has_loot, name: Crystal}}}}}
  # A drain, behind a crate and too low to walk through, leads to the vault's door.
  - {box: [768, 416, 864, 480], ceiling: 40, walls: roman_brick, light: 0.55}
  - {box: [864, 384, 928, 512], light: 0.6, edges: {east: {texture: bronze_door, trigger: {action: exit}}}}
  - {actor: crate, at: [744, 448]}
  - {use: lamp, at: [384, 304]}
  - {use: lamp, at: [720, 48]}
  - {actor: jar, at: [384, 256]}
  - {actor: guard, at: [176, 416], components: {guard: {round: [[608, 416, 0], [608, 96, 0], [176, 416, 0]]}}}
  - {start: 1, at: [48, 64]}
