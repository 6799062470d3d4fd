# Half of the roof has fallen in, and lies in slopes of rubble.
version: 1
size: [512, 384]
items:
  - {use: hall, with: {w: 512, h: 384, top: 240, cut: 48}}
  - {use: column, with: {foot: 0, top: 240}, at: [-352, -176], repeat: [{count: 2, step: [208, 0]}, {count: 2, step: [0, 352]}]}
  - ceiling: 304
    ceiling_texture: sky
    light: $daylight
    walls: $rock
    items:
      - {polygon: [[-40, -120], [88, -208], [152, -384], [464, -384], [512, -336], [512, -160], [424, -72], [440, 104],
                   [328, 288], [176, 304], [40, 216], [-72, 64]], floor_texture: $soil}
      - {polygon: [[-296, 0], [-168, 72], [0, 16], [0, -160], [-48, -208], [-280, -208]], at: [512, -176], floor: 56,
         floor_slope: [0.18, -0.25], floor_texture: $soil}
      - {polygon: [[-56, -40], [56, -64], [80, 40], [-32, 72]], at: [264, 200], floor: 40, floor_slope: [0.3, 0.2],
         sides: $trim, floor_texture: $roof}
      - {box: [40, 152, 88, 200], floor: 32, sides: $trim, floor_texture: $cap, repeat: {count: 2, step: [56, -336]}}
      - sides: $pillar
        floor_texture: $cap
        items:
          - {circle: {radius: 16, sides: 8}, at: [64, 176], floor: 136, floor_slope: [0.8, 0.4]}
          - {circle: {radius: 16, sides: 8}, at: [120, -160], floor: 80, floor_slope: [-0.6, 0.7]}
  - {use: panel, with: {foot: 0}, at: [-248, 384], turn: 90}
  - {use: panel, with: {foot: 0}, at: [-248, -384], turn: 270}
  - {use: fire, at: [-248, -280], repeat: {count: 2, step: [0, 560]}}
  - {actor: $plant, at: [376, 128]}
  - {actor: $prize, at: [160, 16]}
