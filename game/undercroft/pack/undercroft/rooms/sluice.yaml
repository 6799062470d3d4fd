# A canal runs from a fall, past two bridges, to the foot of a landing.
version: 1
themes: [cisterns, temple]
weight: 25
size: [576, 384]
doors: {north: 0, south: 0, west: 48}
items:
  - {use: hall, with: {w: 576, h: 384, top: 240, cut: 64}}
  - ceiling: 336
    ceiling_texture: sky
    light: $daylight
    walls: $accent
    items:
      - {box: [-352, -104, 576, 104], floor: -24, floor_texture: $liquid, floor_light: $gleam, damage: $harm}
      - sides: $trim
        floor_texture: $paving
        repeat: {count: 2, step: [352, 0]}
        items:
          - {box: [-56, -104, 56, 0], floor: 26, floor_slope: [0, 0.25]}
          - {box: [-56, 0, 56, 104], floor: 26, floor_slope: [0, -0.25]}
  - {use: cascade, with: {foot: -24, top: 288}, at: [576, -32], repeat: {count: 2, step: [0, 64]}}
  - {box: [-576, -192, -352, 192], floor: 48, ceiling: 208, sides: $accent, floor_texture: $paving}
  - {use: stairs, with: {foot: 0, count: 2, up: 16, tread: 32, half: 64}, at: [-480, 256], turn: 270, ceiling: 208}
  - {use: stairs, with: {foot: 0, count: 2, up: 16, tread: 32, half: 64}, at: [-480, -256], turn: 90, ceiling: 208}
  - {use: column, with: {foot: 0, top: 240}, at: [-176, -128], repeat: [{count: 2, step: [352, 0]}, {count: 2, step: [0, 256]}]}
  - {use: sconce, with: {foot: 0}, at: [288, 384], turn: 90}
  - {use: sconce, with: {foot: 0}, at: [288, -384], turn: 270}
  - {use: fire, at: [-376, -168], repeat: {count: 2, step: [0, 336]}}
  - {actor: $prize, at: [352, 0]}
