version: 1
roles: [exit]
size: [544, 256]
doors: {west: 0}
items:
  - {polygon: [[-544, -128], [-416, -256], [192, -256], [320, -128], [320, 128], [192, 256], [-416, 256], [-544, 128]],
     ceiling: 192}
  - {use: vault, with: {long: 432, half: 128, top: 208}, at: [-112, 0], floor_texture: $paving}
  - {use: column, with: {foot: 0, top: 192}, at: [-352, -152],
     repeat: [{count: 4, step: [160, 0]}, {count: 2, step: [0, 304]}]}
  - {use: lamp, at: [-272, 1]}
  - {use: descent, with: {foot: 0}, at: [320, 0]}
  - {use: fire, at: [280, -104], repeat: {count: 2, step: [0, 208]}}
