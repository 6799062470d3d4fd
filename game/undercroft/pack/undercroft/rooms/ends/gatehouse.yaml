version: 1
roles: [exit]
size: [480, 384]
doors: {west: 0}
items:
  - ceiling: 288
    ceiling_texture: sky
    light: $daylight
    items:
      - {polygon: [[-480, -160], [-288, -384], [256, -384], [256, 384], [-288, 384], [-480, 160]], floor_texture: $soil}
      - {box: [-480, -64, 0, 64], floor_texture: $paving}
      - {box: [96, -384, 256, 384], floor: 48, sides: $accent}
      - {use: stairs, with: {foot: 0, count: 3, up: 16, tread: 32, half: 128}}
  - {box: [160, -384, 256, 384], floor: 48, ceiling: 224, sides: $accent}
  - {use: column, with: {foot: 48, top: 224}, at: [184, -336], repeat: [{count: 2, step: [0, 448]}, {count: 3, step: [0, 112]}]}
  - {use: descent, with: {foot: 48}, at: [256, 0]}
  - {use: fire, at: [72, -160], repeat: {count: 2, step: [0, 320]}}
  - {actor: $plant, at: [-224, -256], repeat: [{count: 2, step: [0, 512]}, {count: 2, step: [192, 0]}]}
