# The villa: rooms around a court that is open to the sky, with bars, a door and a lift.
version: 1
sky: {cube: dusk}
ambient: [0.28, 0.23, 0.3]
sun: {color: [0.50, 0.32, 0.16], direction: [-0.45, -0.85, -0.3]}

templates:
  open_air: {ceiling_texture: sky, light: 0.5, tint: [1, 0.88, 0.86]}
  column:
    box: [-20, -20, 20, 20]
    floor: 8
    ceiling: 152
    floor_texture: pale_marble
    ceiling_texture: pale_marble
    sides: pale_marble
    items:
      - {circle: {radius: 17, sides: 12}, floor: 14, ceiling: 138, sides: {name: egg_and_dart, offset: [0, 8]}}
      - {circle: {radius: 13, sides: 12}, solid: true, sides: fluted_marble}
  fire: {actor: brazier, items: [{actor: flame, height: 34, components: {point_light: {color: [0.6, 0.3, 0.1]}}}]}

items:
  - floor: 0
    ceiling: 176
    floor_texture: marble_slabs
    ceiling_texture: coffered_ceiling
    walls: {name: red_fresco, scale: 0.75}
    sides: pale_marble
    light: 0.3
    tint: [1, 0.85, 0.75]
    items:
      # The drop beyond the terrace. Its rim has no height, so the sky comes down to meet its floor.
      - use: open_air
        floor: -64
        floor_texture: sky
        walls: limestone
        sides: limestone
        items:
          - {box: [-720, 384, 720, 976], ceiling: -64}
          - {box: [-704, 400, 704, 960], ceiling: 208}
          - box: [-448, 384, 448, 576]
            floor: 0
            ceiling: 208
            floor_texture: flagstones
            edges:
              north: {screen: balustrade, blocks: true}
              east: {screen: iron_bars, blocks: true}
              west: {screen: iron_bars, blocks: true}

      # The colonnade goes round three sides of the court.
      - {box: [-448, -448, 448, 384], edges: {north: {texture: limestone}}}
      - {box: [-300, -300, 300, 384], ceiling: 160, ceiling_texture: pale_marble, sides: greek_key}
      - use: open_air
        box: [-252, -252, 252, 384]
        floor: -8
        ceiling: 192
        floor_texture: flagstones
        walls: greek_key
        items:
          - {box: [-224, -160, 224, 352], floor: -6, floor_texture: meadow_grass}
          - {box: [-128, -192, 128, 384]}
          - {box: [-80, -128, 80, 288], floor: 2, floor_texture: pale_marble}
          - {box: [-68, -116, 68, 276], floor: -6, floor_texture: pool_water, walls: dark_marble,
             floor_light: 0.15}
          - {circle: {radius: 18, sides: 8}, at: [0, 176], floor: 14, floor_texture: pale_marble,
             sides: dark_marble, actor: crystal, height: 8, components: {point_light: {radius: 160}}}
      - {use: column, at: [-276, -276], repeat: [{count: 2, step: [552, 0]}, {count: 6, step: [0, 127]}]}
      - {use: column, at: [-166, -276], repeat: {count: 4, step: [110.5, 0]}}
      - {actor: cypress, at: [-150, 330], repeat: {count: 2, step: [300, 0]}}
      - {actor: blossom, at: [-180, 60]}
      - {actor: amphora, at: [180, -20], repeat: {count: 2, step: [0, 160]}}
      - {use: fire, at: [-104, -110], repeat: {count: 2, step: [208, 0]}}
      - {actor: lantern, at: [-372, -212], repeat: [{count: 2, step: [744, 0]}, {count: 2, step: [0, 384]}]}
      - {actor: pilgrim, at: [110, 545], turn: 70}

      # A marble frame for each doorway.
      - repeat: {count: 2, turn: 180}
        items:
          - {box: [440, -60, 448, 60], ceiling: 128, ceiling_texture: pale_marble}
          - {box: [440, -60, 448, -48], solid: true, repeat: {count: 2, step: [0, 108]}}

      # West: a door that opens and shuts on a circling light, beside a barred window.
      - walls: bluestone
        sides: bluestone
        floor_texture: cobblestones
        ceiling_texture: oak_planks
        light: 0.25
        items:
          - {box: [-864, -192, -480, 192]}
          - {box: [-480, -48, -448, 48], ceiling: 128, sides: limestone, walls: limestone}
          - {box: [-472, -48, -456, 48], ceiling: 72, sides: {name: bronze_door, scale: 0.75},
             items: [{at: [-464, 0], components: {platform: {ceiling: true, low: 0, high: 124, pause: 3}}}]}
          - {box: [-480, 96, -448, 160], floor: 32, ceiling: 128, walls: limestone, sides: limestone,
             edges: {east: {screen: bronze_lattice, fill: true, blocks: true}}}
          - {box: [-16, -16, 16, 16], at: [-740, -64], solid: true,
             repeat: [{count: 2, step: [128, 0]}, {count: 2, step: [0, 128]}]}
          - at: [-676, 0]
            components:
              model: {file: models/automaton.glb, height: 64}
              animation: {}
          - at: [-676, 0]
            components:
              spin: {yaw: 40}
              children:
                - parent: {offset: [140, 0, 48]}
                  sprite: {pose: wispB, additive: true, glows: true}
                  point_light: {color: [0.3, 0.7, 1.7], radius: 520}

      # East: a lift to a roof garden.
      - walls: roman_brick
        sides: roman_brick
        floor_texture: terracotta
        items:
          - {box: [448, -48, 480, 48], ceiling: 128}
          - use: open_air
            ceiling: 320
            items:
              - {box: [480, -192, 736, 192]}
              - {box: [736, -208, 1008, 208], floor: 184, ceiling: 184}
              - {box: [736, -192, 992, 192], floor: 160, floor_texture: meadow_grass,
                 edges: {all: {blocks: true}, west: {}}}
              - {box: [736, -192, 752, -48], floor: 160, edges: {west: {screen: iron_bars, blocks: true}},
                 repeat: {count: 2, step: [0, 240]}}
              - {box: [-48, -48, 48, 48], at: [688, 0], floor: 48, floor_texture: oak_planks,
                 sides: {name: bronze_door, scale: 0.75}, components: {platform: {low: 4, high: 160, pause: 2}}}
              - {actor: blossom, at: [880, 0]}
              - {use: fire, at: [700, -120], repeat: {count: 2, step: [0, 240]}}

      - {start: 1, at: [0, -240], turn: 90}
