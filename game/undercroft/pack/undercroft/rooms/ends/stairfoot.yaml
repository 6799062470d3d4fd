# The way back up is barred.
version: 1
roles: [start]
size: [384, 256]
doors: {east: 0}
items:
  - {box: [-384, -256, 384, 256], ceiling: 176}
  - {use: vault, with: {long: 384, half: 128, top: 192}, floor_texture: $paving, light: $lit + 0.06}
  - {use: column, with: {foot: 0, top: 176}, at: [-192, -152],
     repeat: [{count: 3, step: [192, 0]}, {count: 2, step: [0, 304]}]}
  - {use: stairs, with: {foot: 0, count: 5, up: 16, tread: 32, half: 64}, at: [-384, 0], turn: 180, headroom: 128,
     light: $daylight}
  - {box: [-384, -64, -376, 64], ceiling: 128, edges: {east: {screen: MIDBARS1, blocks: true}}}
  - {turn: 90, repeat: {count: 2, turn: 180},
     items: [{use: panel, with: {foot: 0}, at: [256, -288], repeat: {count: 4, step: [0, 192]}}]}
  - {use: fire, at: [344, -112], repeat: {count: 2, step: [0, 224]}}
  - {use: lamp, at: [-96, 1]}
  - {start: 1, at: [-288, 0]}
