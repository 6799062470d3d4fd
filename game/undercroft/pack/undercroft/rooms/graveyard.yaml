# Headstones and two tombs, under the sky.
version: 1
themes: [crypt]
weight: 30
size: [512, 448]
items:
  - ceiling: 176
    ceiling_texture: sky
    light: $daylight
    items:
      - {polygon: [[-512, -320], [-384, -448], [384, -448], [512, -320], [512, 320], [384, 448], [-384, 448], [-512, 320]],
         floor_texture: $soil}
      - {box: [-512, -56, 512, 56], floor_texture: $paving}
      - {box: [-56, -448, 56, 448], floor_texture: $paving}
      - repeat: {count: 2, turn: 180}
        items:
          - at: [160, 192]
            repeat: [{count: 3, step: [112, 0]}, {count: 2, step: [0, 128]}]
            floor_texture: $cap
            sides: $pillar
            items:
              - {box: [-24, -64, 24, 8], floor: 8, sides: $trim}
              - {box: [-20, -4, 0, 8], floor: 56, floor_slope: [0.5, 0]}
              - {box: [0, -4, 20, 8], floor: 56, floor_slope: [-0.5, 0]}
          - {box: [-336, 176, -144, 336], solid: true, sides: $accent}
          - {box: [-272, 176, -208, 240], floor: 8, ceiling: 104, walls: SKULWALL, floor_texture: $cap, ceiling_texture: $cap}
          - {actor: $small_torch, at: [-240, 208], components: {point_light: {color: $fire, radius: 400, effect: false}}}
          - {actor: $plant, at: [-424, 128]}
      - {circle: {radius: 104, sides: 8}, floor: 12, sides: $trim, floor_texture: $paving}
  - {use: wisp, with: {orbit: 128, altitude: 48, pace: 24, shine: $cold}}
  - {actor: $prize}
