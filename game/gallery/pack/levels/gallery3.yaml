# The sanctuary: a theatre of sectors within sectors, and slopes for ramps, roofs and pyramids.
version: 1
sky: {panorama: day_clouds}
ambient: [0.06, 0.08, 0.13]
sun: {color: [0.42, 0.36, 0.24], direction: [0.55, 0.5, -0.67]}

templates:
  ring: {floor_texture: flagstones, walls: limestone, sides: limestone}
  column:
    box: [-20, -20, 20, 20]
    floor: 136
    ceiling: 312
    floor_texture: pale_marble
    ceiling_texture: pale_marble
    sides: pale_marble
    items:
      - {circle: {radius: 17, sides: 12}, floor: 142, ceiling: 298, sides: {name: egg_and_dart, offset: [0, 8]}}
      - {circle: {radius: 14, sides: 12}, solid: true, sides: fluted_marble}
  pyramid: {polygon: [[0, 0], [160, -160], [160, 160]], floor: 256, floor_slope: [-1.2, 0],
            floor_texture: sandstone, repeat: {count: 4, turn: 90}}
  fire: {actor: brazier, items: [{actor: flame, height: 34, components: {point_light: {color: [0.4, 0.2, 0.05]}}}]}

items:
  - floor: 64
    ceiling: 512
    floor_texture: meadow_grass
    ceiling_texture: sky
    walls: limestone
    sides: limestone
    light: 0.68
    items:
      # A wall with no height above it lets the sky come down.
      - {box: [-1040, -784, 1040, 1296], floor: 96, ceiling: 96}
      - {box: [-1024, -768, 1024, 1280]}

      # Each ring of the theatre lies within the last.
      - {use: ring, circle: {radius: 448, sides: 32}}
      - {use: ring, circle: {radius: 352, sides: 32}, floor: 48}
      - {use: ring, circle: {radius: 304, sides: 32}, floor: 32}
      - {use: ring, circle: {radius: 256, sides: 32}, floor: 16}
      - {use: ring, circle: {radius: 208, sides: 32}, floor: 0, floor_texture: marble_slabs}
      - {circle: {radius: 160, sides: 32}, floor: 0,
         floor_texture: {name: sun_mosaic, scale: 1.25, offset: [160, 160]}}
      - {circle: {radius: 40, sides: 16}, floor: 12, floor_texture: pale_marble, sides: egg_and_dart}
      - {circle: {radius: 34, sides: 16}, floor: 8, floor_texture: pool_water, walls: dark_marble}
      - {circle: {radius: 10, sides: 8}, floor: 24, floor_texture: pale_marble, sides: dark_marble,
         actor: crystal, height: 6, components: {point_light: {radius: 96}}}
      - components:
          spin: {yaw: 18}
          children:
            - parent: {offset: [-70, -90, -24], yaw: -38}
              model: {file: models/automaton.glb, height: 60}
              animation: {clip: walk}
            - parent: {offset: [70, 90, -24], yaw: 142}
              model: {file: models/automaton.glb, height: 60}
              animation: {clip: walk, start: 0.4}

      # One ramp climbs from the stage to the temple, and two more to the lawn.
      - {box: [-56, 0, 56, 384], at: [0, 192], floor: 0, floor_slope: [0, 0.33333], floor_texture: terracotta,
         walls: pale_marble}
      - {box: [0, -40, 192, 40], at: [192, 0], floor: 0, floor_slope: [0.33333, 0], floor_texture: terracotta,
         walls: pale_marble, repeat: {count: 2, turn: 180}}
      - {at: [-704, 704], repeat: {count: 2, step: [1408, 0]}, items: [{use: pyramid}]}

      # The temple. A wall reaches up to the sky of the sector in front, so sloping skies cut its gable.
      - at: [0, 576]
        floor_texture: marble_slabs
        items:
          - {box: [-288, -32, -56, 32], floor: 96, repeat: {count: 2, step: [344, 0]}}
          - {box: [-288, 0, 288, 544], floor: 96}
          - {box: [-264, 0, 264, 520], floor: 128, ceiling: 352}
          - {box: [-264, 0, 0, 520], floor: 128, ceiling: 432, ceiling_slope: [0.3, 0]}
          - {box: [0, 0, 264, 520], floor: 128, ceiling: 432, ceiling_slope: [-0.3, 0]}
          - floor: 128
            ceiling_texture: pale_marble
            light: 0.64
            items:
              - {box: [-240, 24, 240, 496], ceiling: 352, sides: roman_brick}
              - {box: [-236, 28, 236, 492], ceiling: 320, sides: greek_key}
              - ceiling_texture: starry_vault
                walls: limestone
                items:
                  - {box: [-192, 72, 0, 448], ceiling: 384, ceiling_slope: [0.25, 0]}
                  - {box: [0, 72, 192, 448], ceiling: 384, ceiling_slope: [-0.25, 0]}
              - {use: column, at: [-214, 50], repeat: [{count: 2, step: [428, 0]}, {count: 5, step: [0, 105]}]}
              - {use: column, at: [-130, 50], repeat: [{count: 2, step: [176, 0]}, {count: 2, step: [84, 0]}]}
              - {box: [-192, 448, 192, 492], solid: true, sides: limestone,
                 edges: {south: {texture: {name: red_fresco, offset: [0, 128]}}}}
              - {use: fire, at: [-96, 340], repeat: {count: 2, step: [192, 0]}}
              - {at: [0, 380], turn: -90,
                 components: {model: {file: models/automaton.glb, height: 170}, animation: {}}}

      - {actor: cypress, at: [-400, 520], components: {sprite: {scale: 1.3}},
         repeat: [{count: 2, step: [800, 0]}, {count: 4, step: [0, 180]}]}
      - {actor: blossom, at: [-540, 200], repeat: {count: 2, step: [1080, 0]}, components: {sprite: {scale: 1.3}}}
      - {actor: amphora, at: [-90, 560], repeat: {count: 2, step: [180, 0]}}
      - {start: 1, at: [0, -370], turn: 90}
