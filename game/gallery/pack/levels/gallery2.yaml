# The hall of pillars: more than a thousand, on a floor 6,144 units square.
version: 1
sky: {cube: night}
ambient: [0.11, 0.13, 0.21]
sun: {color: [0.08, 0.11, 0.18], direction: [0.6, 0.5, -0.6]}

templates:
  # A sector for each pillar, so that the renderer looks only at those in view.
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
        - parent: {offset: [190, -60, 56]}
          sprite: {pose: wispB, additive: true, glows: true}
          point_light: {color: [0.25, 0.7, 1.7], radius: 560}
        - parent: {offset: [-190, 60, 56]}
          sprite: {pose: wispA, additive: true, glows: true}
          point_light: {color: [1.7, 0.85, 0.3], radius: 560}

items:
  - floor: 0
    ceiling: 256
    floor_texture: marble_slabs
    ceiling_texture: coffered_ceiling
    walls: red_fresco
    light: 0.22
    items:
      - {use: bay, at: [-2976, -2976], repeat: [{count: 32, step: [192, 0]}, {count: 32, step: [0, 192]}]}

      # In the middle, four pillars give way to a mosaic under the stars.
      - {box: [-192, -192, 192, 192]}
      - {circle: {radius: 160, sides: 32}, ceiling: 288, ceiling_texture: sky, walls: greek_key,
         floor_texture: {name: sun_mosaic, scale: 1.25, offset: [160, 160]}, light: 0.6, floor_light: -0.25}
      - {circle: {radius: 24, sides: 12}, floor: 16, ceiling: 288, ceiling_texture: sky, sides: egg_and_dart,
         floor_texture: pale_marble, turn: -90,
         components: {model: {file: models/automaton.glb, height: 96}, animation: {}}}

      # These circle just behind the nearest pillars, whose shadows sweep over the mosaic.
      - components:
          spin: {yaw: 10}
          children:
            - parent: {offset: [-348, -36, 64]}
              sprite: {pose: wispA, additive: true, glows: true, scale: 1.5}
              point_light: {color: [2.0, 1.0, 0.35], radius: 760}
            - parent: {offset: [200, 287, 64]}
              sprite: {pose: wispB, additive: true, glows: true, scale: 1.5}
              point_light: {color: [0.25, 0.8, 2.0], radius: 760}
      - {use: wisps, at: [0, 1536], turn: 60, repeat: {count: 4, turn: 90}}
      - {use: fire, at: [0, 768], repeat: {count: 4, turn: 90}}
      - {use: fire, at: [768, 768], repeat: {count: 4, turn: 90}}
      - {use: fire, at: [1536, 1536], repeat: {count: 4, turn: 90}}
      - {use: fire, at: [-2304, 2688], repeat: [{count: 4, turn: 90}, {count: 3, step: [1920, 0]}]}
      - {start: 1, at: [-12, -310], turn: 88}
