# The harbour: a bridge over its mouth, a house of two storeys, a garden gate and a ferry.
version: 1
sky: {cube: dusk}
ambient: [0.34, 0.28, 0.32]
sun: {color: [0.55, 0.34, 0.16], direction: [-0.45, -0.85, -0.3]}

templates:
  fire:
    actor: brazier
    items: [{actor: flame, height: 34, components: {point_light: {color: [0.7, 0.35, 0.1], radius: 192},
                                                  pulse: {wave: random, period: 0.12, dimming: 0.3}}}]
  bollard: {circle: {radius: 7, sides: 8}, floor: 26, floor_texture: dark_marble, sides: dark_marble}
  # A wall of the house with a window in each storey.
  windows:
    items:
      - {box: [0, 0, 16, 48], floor: 36, floor_texture: pale_marble}
      - {box: [0, 0, 16, 48], slab: {bottom: 84, top: 148}}
      - {box: [0, 0, 16, 48], slab: {bottom: 196, top: 224}}
  leaf: # Of the garden gate. Its hinge is at its origin.
    box: [-1, 0, 1, 36.8]
    floor: 4
    floor_texture: dark_marble
    sides: dark_marble
    edges: {all: {blocks: true}, east: {screen: iron_bars, blocks: true}}
    trigger: [{action: swing, angle: 85, target: south_leaf}, {action: swing, angle: -85, target: north_leaf}]
  rail: {on: balcony, sprite: {picture: balustrade, alignment: wall, size: [32, 32], blocks: true}}
  half_roof:
    items:
      - {box: [-180, 0, 180, 184], floor_texture: terracotta, sides: oak_planks,
         slab: {top: 304, top_slope: [0, -0.45], bottom: 294, bottom_texture: oak_planks}}
      - {box: [-160, 0, -144, 160], repeat: {count: 2, step: [304, 0]},
         slab: {top: 296, top_slope: [0, -0.45], bottom: 223, bottom_slope: [0, 0]}}
  # Half of the bridge, from its crown to the eastern mole.
  half_bridge:
    floor_texture: cobblestones
    sides: sandstone
    items:
      - {box: [0, -56, 128, 56], slab: {top: 112, bottom: 96, bottom_texture: sandstone}}
      - {box: [0, -56, 352, 56], at: [128, 0], slab: {top: 112, top_slope: [-0.318, 0], bottom: 96, bottom_texture: sandstone}}
      - floor_texture: sandstone
        items: # The arches, in straight pieces under the road.
          - {box: [0, -56, 32, 56], at: [56, 0], slab: {top: 97, bottom: 96, bottom_slope: [-0.45, 0]}}
          - {box: [0, -56, 24, 56], at: [88, 0], slab: {top: 97, bottom: 81.6, bottom_slope: [-1, 0]}}
          - {box: [0, -56, 16, 56], at: [112, 0], slab: {top: 97, bottom: 57.6, bottom_slope: [-2.5, 0]}}
          - {box: [0, -56, 48, 56], at: [128, 0], slab: {top: 97, top_slope: [-0.318, 0], bottom: -160, bottom_slope: [0, 0]}}
          - {box: [0, -56, 16, 56], at: [176, 0], slab: {top: 82, top_slope: [-0.318, 0], bottom: 4, bottom_slope: [2.2, 0]}}
          - {box: [0, -56, 32, 56], at: [192, 0], slab: {top: 77, top_slope: [-0.318, 0], bottom: 39.2, bottom_slope: [0.55, 0]}}
          - {box: [0, -56, 32, 56], at: [272, 0], slab: {top: 51, top_slope: [-0.318, 0], bottom: 50, bottom_slope: [-0.8, 0]}}
          - {box: [0, -56, 16, 56], at: [304, 0], slab: {top: 41, top_slope: [-0.318, 0], bottom: 24.4, bottom_slope: [-2.2, 0]}}
          - {box: [0, -56, 160, 56], at: [320, 0], slab: {top: 36, top_slope: [-0.318, 0], bottom: -32, bottom_slope: [0, 0]}}
      - floor_texture: pale_marble
        sides: pale_marble
        repeat: {count: 2, step: [0, 116]}
        items: # The parapets.
          - {box: [0, -64, 128, -52], slab: {top: 138, bottom: 106}}
          - {box: [0, -64, 352, -52], at: [128, 0], slab: {top: 138, top_slope: [-0.318, 0], bottom: 106}}

items:
  - floor: 0
    ceiling: 512
    ceiling_texture: sky
    floor_texture: flagstones
    walls: limestone
    sides: limestone
    light: 0.54
    tint: [1, 0.88, 0.86]
    items:
      # The sea, which goes on to the horizon, and the basin.
      - polygon: [[-1100, 1300], [-1100, 560], [-320, 560], [-320, -240], [320, -240], [320, 560], [1100, 560], [1100, 1300]]
        floor: -144
        floor_texture: cobblestones
        water: {top: -24, translucency: 0.22}
        edges: {0: {horizon: true}, 6: {horizon: true}, 7: {horizon: true}}

      # The quays, inside a town wall whose top has no height, so that the sky comes down to it.
      - {polygon: [[-1100, 560], [-1100, -560], [1100, -560], [1100, 560], [320, 560], [320, -240], [-320, -240], [-320, 560]],
         floor: 144, ceiling: 144, sides: roman_brick}
      - {polygon: [[-1084, 560], [-1084, -544], [1084, -544], [1084, 560], [320, 560], [320, -240], [-320, -240], [-320, 560]],
         walls: roman_brick, edges: {3: {texture: limestone}, 4: {texture: limestone}, 5: {texture: limestone},
                                     6: {texture: limestone}, 7: {texture: limestone}}}
      - {box: [320, 560, 620, 760]}
      - {box: [-620, 560, -320, 760]}
      - {box: [-64, -256, 64, -240], floor: -16, repeat: {count: 7, step: [0, 16, -16]}, floor_texture: pale_marble}
      - {use: bollard, at: [-336, -160], repeat: [{count: 2, step: [672, 0]}, {count: 2, step: [0, 560]}]}
      - {use: fire, at: [-96, -272], repeat: {count: 2, step: [192, 0]}}

      # The ferry crosses the basin, and waits at each quay.
      - at: [-246, 120]
        polygon: [[-72, -20], [-44, -40], [44, -40], [72, -20], [72, 20], [44, 40], [-44, 40], [-72, 20]]
        floor: -6
        floor_texture: oak_planks
        sides: oak_planks
        trigger: {action: travel, path: [[492, 0]], wait: 4, speed: 60}
        items:
          - repeat: {count: 2, turn: 180}
            items:
              - {polygon: [[-72, 20], [-44, 40], [44, 40], [72, 20], [68, 19], [43, 36], [-43, 36], [-68, 19]], floor: 14}
              - {box: [-40, 36, -36, 40], floor: 76, repeat: {count: 2, step: [76, 0]}}
              - {box: [-44, 0, 44, 40], floor_texture: terracotta,
                 slab: {top: 94, top_slope: [0, -0.4], bottom: 90, bottom_texture: oak_planks}}
          - {at: [0, 0], height: 64, components: {sprite: {pose: lanternA, scale: 0.5, glows: true},
                                                  point_light: {color: [1.2, 0.75, 0.3], radius: 160, height: 4}}}
          - {actor: amphora, at: [20, 24]}

      - {at: [0, 660], items: [{use: half_bridge, repeat: {count: 2, turn: 180}}]}

      # The lighthouse.
      - at: [-560, 840]
        floor_texture: pale_marble
        items:
          - {circle: 88, floor: 0, floor_texture: flagstones}
          - {circle: {radius: 48, sides: 12}, floor: 288, sides: sandstone}
          - {circle: {radius: 60, sides: 12}, slab: {top: 304, bottom: 288}, sides: egg_and_dart}
          - {box: [32, -5, 42, 5], slab: {top: 368, bottom: 304}, sides: fluted_marble, repeat: {count: 6, turn: 60}}
          - {circle: {radius: 60, sides: 12}, slab: {top: 380, bottom: 368}, sides: terracotta}
          - {actor: flame, height: 16, components: {sprite: {scale: 1.6}, point_light: {color: [2, 1.1, 0.4], radius: 160},
                                                   pulse: {period: 3, dimming: 0.7}}}

      - {name: lookout, at: [-516, 788], height: 290, turn: 305}

      # The harbour master's house. Its walls are raised floors, and its lintels, upper floor and roof slabs.
      - at: [480, 240]
        sides: {name: sandstone}
        walls: sandstone
        items:
          - {box: [0, -160, 320, 160], floor: 224}
          - {box: [16, -144, 304, 144], floor: 2, floor_texture: terracotta, walls: {name: red_fresco, scale: 0.42}}
          - {box: [0, -32, 16, 32], floor: 2, floor_texture: pale_marble}
          - {box: [0, -32, 16, 32], slab: {bottom: 84, top: 112}}
          - {box: [0, -32, 16, 32], slab: {bottom: 196, top: 224}}
          - {use: windows, at: [0, -120], repeat: {count: 2, step: [0, 192]}}
          - {use: windows, at: [112, -160], turn: 90, repeat: {count: 2, step: [128, 0]}}
          - {use: windows, at: [112, 144], turn: 90, repeat: {count: 2, step: [128, 0]}}
          - floor_texture: oak_planks
            sides: oak_planks
            items:
              - {polygon: [[16, -144], [304, -144], [304, -112], [240, -112], [240, 96], [304, 96], [304, 144], [16, 144]],
                 name: upstairs, slab: {top: 112, bottom: 102, light: 0.36}}
              - {box: [240, -80, 304, -52], slab: {top: 18, bottom: 10}, repeat: {count: 6, step: [0, 29.5, 16]}}
              - {box: [-56, -80, 0, 80], slab: {top: 112, bottom: 102}, name: balcony}
              - {box: [-54, -78, -46, -70], floor: 102, repeat: {count: 2, step: [0, 148]}}
          - {at: [160, 0], items: [{use: half_roof, repeat: {count: 2, turn: 180}}]}
          # The harbour master watches the basin from a camera on the lighthouse.
          - {box: [114, 128, 190, 144], floor: 36, floor_texture: dark_marble, sides: dark_marble}
          - {box: [114, 138, 190, 144], floor: 86, floor_texture: dark_marble, sides: dark_marble}
          - {box: [118, 136, 186, 138], floor: 82, sides: dark_marble,
             edges: {south: {texture: {camera: lookout, pitch: -20}}}}
          - {actor: amphora, at: [48, 120], repeat: {count: 2, step: [28, -6]}}
          - {at: [120, 0], height: 64, components: {point_light: {color: [1.1, 0.65, 0.3], radius: 220}}}
          - {use: fire, at: [140, 40], on: upstairs}
          - {use: rail, at: [-54, -64], turn: 180, repeat: {count: 5, step: [0, 32]}}
          - {use: rail, at: [-40, -78], turn: 90, repeat: [{count: 2, step: [24, 0]}, {count: 2, step: [0, 156]}]}
          - {actor: pilgrim, at: [-28, 40], turn: 180, on: balcony}

      # A walled garden.
      - at: [-760, 100]
        items:
          - {box: [-240, -240, 240, 240], floor: 72, floor_texture: pale_marble, sides: roman_brick}
          - {box: [-224, -224, 224, 224], floor: 0, floor_texture: meadow_grass, walls: roman_brick}
          - {box: [0, -40, 240, 40], floor: 0, walls: roman_brick}
          - {box: [216, 40, 248, 72], floor: 104, floor_texture: pale_marble, sides: pale_marble, repeat: {count: 2, step: [0, -112]}}
          - {use: leaf, name: south_leaf, at: [230, -37]}
          - {use: leaf, name: north_leaf, at: [230, 37], turn: 180}
          - {actor: blossom, at: [-60, 0]}
          - {actor: blossom, at: [140, 150]}
          - {actor: cypress, at: [-180, -180], repeat: [{count: 2, step: [0, 360]}, {count: 2, step: [150, 0]}]}
      - {actor: cypress, at: [520, -40], repeat: {count: 3, step: [110, 0]}}
      - {actor: amphora, at: [400, -140], repeat: {count: 3, step: [22, 14]}}

      - {start: 1, at: [-200, -256], turn: 62}
