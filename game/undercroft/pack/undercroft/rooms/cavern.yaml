# A stream crosses a cave whose banks slope down to it.
version: 1
size: [512, 448]
doors: {west: 32, east: 32, north: 0, south: 0}
vary: {crack: [sky, $soil]}
items:
  - walls: $rock
    floor_texture: $soil
    ceiling_texture: $roof
    repeat: {count: 2, turn: 180}
    items:
      - {polygon: [[0, -448], [128, -448], [128, 448], [0, 448]], ceiling: 256}
      - {polygon: [[128, -448], [224, -376], [352, -384], [384, -304], [384, 288], [304, 400], [208, 368], [128, 448]],
         at: [0, 0], floor: -16, floor_slope: [0.125, 0], ceiling: 288, ceiling_slope: [-0.25, 0]}
      - {polygon: [[384, -304], [464, -224], [512, -96], [512, 96], [480, 208], [384, 288]], floor: 32, ceiling: 192}
      - {polygon: [[232, 128], [288, 112], [328, 168], [296, 224], [240, 208]], solid: true}
      - {polygon: [[272, -376], [352, -384], [384, -304], [384, -208], [304, -232]], floor: 96, ceiling: 176}
      - {use: fire, at: [336, -272]}
      - {actor: stalagmite, at: [432, 200]}
  - {polygon: [[-32, -320], [64, -256], [48, -96], [112, 32], [96, 208], [16, 320], [-72, 240], [-48, 80], [-112, -48], [-96, -224]],
     floor: -16, floor_texture: $liquid, floor_light: $gleam, damage: $harm, walls: $rock, ceiling: 352, ceiling_texture: $crack, light: $daylight}
  - {polygon: [[-128, -56], [128, -40], [128, 56], [-128, 40]], floor: 8, floor_texture: $paving, sides: $trim,
     ceiling: 352, ceiling_texture: $crack, walls: $rock, light: $daylight}
  - {at: [0, 0], height: 180, components: {point_light: {color: $cold, radius: 448}}}
  - {actor: $prize}
