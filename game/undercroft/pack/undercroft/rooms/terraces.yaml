# A hall that climbs by ramps, beside a stepped channel.
version: 1
size: [512, 320]
doors: {west: 0, north: 64, south: 64, east: 128}
items:
  - ceiling: 288
    ceiling_slope: [0.125, 0]
    items:
      - {polygon: [[-512, -192], [-384, -320], [-352, -320], [-352, 320], [-384, 320], [-512, 192]]}
      - {box: [0, -320, 256, 320], at: [-352, 0], floor: 0, floor_slope: [0.25, 0], floor_texture: $paving}
      - {box: [-96, -320, 96, 320], floor: 64}
      - {box: [0, -320, 256, 320], at: [96, 0], floor: 64, floor_slope: [0.25, 0], floor_texture: $paving}
      - {polygon: [[512, -192], [384, -320], [352, -320], [352, 320], [384, 320], [512, 192]], floor: 128}
      - repeat: {count: 2, step: [448, 0, 64]}
        items:
          - {box: [-336, -112, -112, 112], floor: 80, sides: $accent, floor_texture: $cap}
          - {box: [-320, -96, -128, 96], floor: 72, walls: $trim, floor_texture: $liquid, floor_light: $gleam, ceiling: 416, ceiling_texture: sky,
             light: $daylight}
          - {circle: {radius: 16, sides: 8}, solid: true, sides: $pillar, at: [-328, -104],
             repeat: [{count: 2, step: [208, 0]}, {count: 2, step: [0, 208]}]}
      - {use: pilaster, at: [-352, 320], turn: 90, repeat: [{count: 2, turn: 180}, {count: 2, step: [448, 0]}, {count: 2, step: [256, 0]}]}
  - {use: fire, at: [-448, -160]}
  - {use: fire, at: [448, 160]}
  - {actor: $prize}
