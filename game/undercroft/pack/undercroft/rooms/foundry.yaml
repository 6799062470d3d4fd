# Hammers rise and fall over troughs of molten rock.
version: 1
themes: [furnace]
weight: 30
size: [512, 384]
items:
  - {use: hall, with: {w: 512, h: 384, top: 256, cut: 96}, light: $lit - 0.06}
  - repeat: {count: 2, turn: 180}
    items:
      - {box: [96, -128, 384, 128], floor: 8, ceiling: 232, sides: METAL, floor_texture: CEIL5_2, ceiling_texture: CEIL5_2}
      - {box: [112, -112, 368, 112], floor: -8, ceiling: 400, walls: $accent, floor_texture: $liquid, floor_light: $gleam,
         damage: $harm, light: $daylight}
      - {box: [192, -48, 288, 48], floor: 80, ceiling: 160, sides: SUPPORT3, floor_texture: RROCK02, ceiling_texture: CEIL5_2,
         components: {platform: {low: $base + 88, high: $base + 208, speed: 120, ceiling: true}}}
      - {at: [148, 0], height: 40, components: {point_light: {color: $fire, radius: 480}}}
      - {use: cascade, with: {foot: 32, top: 192}, at: [-240, 384], turn: 90, repeat: {count: 2, step: [480, 0]}}
      - {use: column, with: {foot: 0, top: 256}, at: [-128, 232], repeat: {count: 2, step: [256, 0]}}
      - {actor: barrel, at: [376, 296], repeat: {count: 2, step: [36, -32]}}
  - {actor: $prize}
