# The foot of the shaft from the floor above.
version: 1
roles: [start]
size: [320, 320]
doors: {east: 0}
items:
  - {circle: {radius: 320, sides: 8}, ceiling: 192}
  - {circle: {radius: 208, sides: 8}, ceiling: 224, walls: $trim, floor_texture: $paving, light: $lit + 0.08}
  - {circle: {radius: 128, sides: 16}, ceiling: 384, ceiling_texture: sky, walls: $accent, floor: -8,
     floor_texture: $soil, light: $daylight + 0.1}
  - {turn: 22.5, items: [{use: column, with: {foot: 0, top: 192}, at: [228, 0], repeat: {count: 8, turn: 45}}]}
  - {turn: 90, items: [{use: panel, with: {foot: 0}, at: [320, 0], repeat: {count: 3, turn: 90}}]}
  - {use: fire, at: [288, -108], repeat: {count: 2, step: [0, 216]}}
  - {start: 1, at: [-176, 0]}
