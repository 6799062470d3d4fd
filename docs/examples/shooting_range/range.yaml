version: 1
sky: {cube: dusk}
templates:
  column: {circle: 12, solid: true, sides: fluted_marble}
  lamp: {height: 96, components: {point_light: {color: [0.6, 0.4, 0.2], radius: 420}}}
  jar:
    components:
      target: {speed: 70, points: 10}
      sprite: {pose: amphoraA}
      body: {radius: 12, height: 40}
      health: {}
      velocity: {}
  crystal:
    components:
      target: {speed: -120, points: 25}
      sprite: {pose: crystalA, glows: true}
      body: {radius: 10, height: 48}
      health: {}
      velocity: {}
items:
  - box: [-96, -256, 480, 256]
    ceiling: 192
    walls: sandstone
    light: 0.5
    ceiling_texture: sky
    items:
      # The counter, which is too high to climb, and two shelves.
      - {box: [40, -256, 56, 256], floor: 26, floor_texture: oak_planks, sides: greek_key}
      - {box: [240, -256, 352, 256], floor: 20, floor_texture: terracotta, sides: roman_brick}
      - {box: [352, -256, 480, 256], floor: 72, floor_texture: terracotta, sides: pale_marble}
      - {use: column, at: [456, -192], repeat: {count: 4, step: [0, 128]}}
  - {use: lamp, at: [200, -160], repeat: {count: 2, step: [0, 320]}}
  - {use: jar, at: [264, -170], repeat: {count: 4, step: [0, 100]}}
  - {use: crystal, at: [372, -100], repeat: {count: 2, step: [0, 200]}}
  - {start: 1, at: [0, 0]}
