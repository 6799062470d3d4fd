version: 1
items:
  - {box: [-256, -256, 256, 256]}
  - {start: 1}
  - {start: 2, at: [0, 64]}
