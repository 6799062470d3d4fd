# Fires behind the bars of its cells throw stripes across the floor.
version: 1
size: [512, 320]
items:
  - {box: [-512, -160, 512, 160], ceiling: 160, light: $lit - 0.14}
  - {box: [-96, -320, 96, 320], ceiling: 160, light: $lit - 0.1}
  - {use: vault, with: {long: 512, half: 96, top: 176}, floor_texture: $paving, light: $lit - 0.14, walls: $accent}
  - repeat: {count: 2, turn: 180}
    items:
      - repeat: {count: 2, step: [-608, 0]}
        items:
          - {box: [176, 160, 432, 320], ceiling: 136, walls: $accent, sides: $trim, floor_texture: $soil,
             light: $lit - 0.1, edges: {south: {blocks: true}}}
          - {box: [-5, 164, 5, 174], solid: true, sides: METAL, at: [208, 0], repeat: {count: 7, step: [32, 0]}}
      - {use: fire, at: [304, 248]}
      - {actor: hanging_leg_passable, at: [-352, 232]}
      - {actor: $prop, at: [-256, 264]}
      - {use: pilaster, at: [136, 160], turn: 90, repeat: {count: 2, step: [-272, 0]}}
  - {use: spire, with: {half: 96, top: 256}, walls: $trim, floor_texture: $cap}
  - {at: [0, 0], height: 200, components: {point_light: {color: $cold, radius: 288}}}
  - {actor: $prize}
