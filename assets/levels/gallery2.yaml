# The hall of pillars: 1,024 of them, on a floor 6,144 units square.
version: 1
sky: {cube: night}
ambient: [0.07, 0.08, 0.13]
sun: {color: [0.05, 0.07, 0.12], direction: [0.6, 0.5, -0.6]}

templates:
  # One pillar, and the coffer and the half of each beam that it carries.
  bay:
    box: [-96, -96, 96, 96]
    items:
      - box: [-28, -28, 28, 28]
        floor: 10
        ceiling: 244
        floor_texture: dark_marble
        ceiling_texture: dark_marble
        sides: dark_marble
      - {circle: {radius: 22, sides: 12}, solid: true, sides: fluted_marble}
  fire: {actor: brazier, items: [{actor: flame, height: 34, components: {point_light: {radius: 400}}}]}
  wisps:
    components:
      spin: {yaw: 20}
      children:
        - parent: {offset: [200, 30, 56]}
          sprite: {pose: wispB, additive: true, glows: true}
          point_light: {color: [0.4, 1.0, 2.4], radius: 560}
        - parent: {offset: [-200, -30, 56]}
          sprite: {pose: wispC, additive: true, glows: true}
          point_light: {color: [2.2, 0.4, 0.8], radius: 560}

items:
  - floor: 0
    ceiling: 256
    floor_texture: marble_slabs
    ceiling_texture: coffered_ceiling
    walls: red_fresco
    light: 0.3
    items:
      - {use: bay, at: [-2976, -2976], repeat: [{count: 32, step: [192, 0]}, {count: 32, step: [0, 192]}]}

      # In the middle, four pillars give way to a mosaic under the stars.
      - {box: [-192, -192, 192, 192]}
      - {circle: {radius: 160, sides: 32}, ceiling: 288, ceiling_texture: sky, walls: greek_key,
         floor_texture: {name: sun_mosaic, scale: 1.25, offset: [160, 160]}, light: 0.5, tint: [0.7, 0.85, 1]}
      - {circle: {radius: 24, sides: 12}, floor: 16, ceiling: 288, ceiling_texture: sky, sides: egg_and_dart,
         floor_texture: pale_marble, turn: -90,
         components: {model: {file: models/automaton.glb, height: 96}, animation: {}}}

      - {use: wisps}
      - {use: wisps, at: [0, 1536], turn: 60, repeat: {count: 4, turn: 90}}
      - {use: fire, at: [0, 768], repeat: {count: 4, turn: 90}}
      - {use: fire, at: [1152, 1152], repeat: {count: 4, turn: 90}}
      - {use: fire, at: [0, 2688], repeat: {count: 8, turn: 45}}
      - {start: 1, at: [0, -560], turn: 90}
