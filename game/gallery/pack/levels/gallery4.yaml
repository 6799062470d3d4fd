# The crossing: corridors that cross on one level and over each other, and portals between far places.
version: 1
sky: {cube: dusk}
ambient: [0.17, 0.15, 0.17]

templates:
  # A barrel vault of four slopes, 512 units long.
  vault:
    repeat: {count: 2, turn: 180}
    items:
      - {box: [-256, 0, 256, 36], ceiling: 176, ceiling_slope: [0, -0.33333]}
      - {box: [-256, 0, 256, 28], at: [0, 36], ceiling: 164, ceiling_slope: [0, -1.28571]}
  arch:
    box: [-12, -64, 12, 64]
    ceiling: 176
    walls: limestone
    floor_texture: pale_marble
    ceiling_texture: limestone
    edges: {east: {screen: stone_arch}, west: {screen: stone_arch}}
    items:
      - {box: [-12, 54, 12, 64], solid: true, sides: limestone, repeat: {count: 2, turn: 180}}
  gateway: {ceiling_texture: dark_marble, floor_texture: dark_marble, walls: dark_marble,
            headroom: 128, light: 0.6}
  arm_end: {box: [704, -56, 720, 56], ceiling: 128, floor_texture: dark_marble, walls: dark_marble}
  fire: {actor: brazier, items: [{actor: flame, height: 34}]}

items:
  - floor: 0
    ceiling: 176
    floor_texture: terracotta
    ceiling_texture: roman_brick
    walls: sandstone
    light: 0.24
    items:
      # Four arms meet in a rotunda.
      - repeat: {count: 4, turn: 90}
        items:
          - {at: [448, 0], items: [{use: vault}]}
          - {use: arch, at: [204, 0], repeat: {count: 3, step: [244, 0]}}
      # A portal in a slanting wall leads to the garden, which is far off and 1,000 units higher.
      - {use: gateway, name: slanting_gate, turn: 135, box: [180, -48, 216, 48], edges: {east: {portal: [garden_gate, south]}}}
      - {circle: {radius: 192, sides: 8}, ceiling: 256, ceiling_texture: starry_vault, walls: limestone,
         floor_texture: marble_slabs}
      - {circle: {radius: 96, sides: 24}, ceiling: 288, ceiling_texture: sky, walls: greek_key, light: 0.3,
         floor_texture: {name: sun_mosaic, scale: 0.75, offset: [96, 96]}}
      - {turn: 225, items: [{actor: amphora, at: [170, 0], repeat: {count: 3, turn: 90}}]}
      - components:
          spin: {yaw: 35}
          children:
            - parent: {offset: [-70, -110, 60]}
              sprite: {pose: wispA, additive: true, glows: true}
              point_light: {color: [1.2, 0.7, 0.25], radius: 420}
            - parent: {offset: [70, 110, 60]}
              sprite: {pose: wispB, additive: true, glows: true}
              point_light: {color: [0.15, 0.4, 1.0], radius: 420}
      - {actor: lantern, at: [480, 0], repeat: {count: 4, turn: 90}}

      # Portals join east to north and south to west, so whatever goes straight on makes a figure of eight.
      - {use: arm_end, name: east_end, edges: {east: {portal: [north_end, east]}}}
      - {use: arm_end, name: north_end, turn: 90, edges: {east: {portal: [east_end, east]}}}
      - {use: arm_end, name: west_end, turn: 180, edges: {east: {portal: [south_end, east]}}}
      - {use: arm_end, name: south_end, turn: 270, edges: {east: {portal: [west_end, east]}}}
      - at: [-300, 0]
        components:
          model: {file: models/automaton.glb, height: 64}
          animation: {clip: walk}
          velocity: {linear: [48, 0, 0]}
      - at: [0, 420]
        height: 72
        components:
          sprite: {pose: wispD, additive: true, glows: true}
          point_light: {color: [0.15, 0.9, 0.7], radius: 300}
          velocity: {linear: [0, -140, 0]}

      # From the south arm a tunnel, in a layer of its own, dives under the east arm and up into the north.
      - layer: 1
        walls: bluestone
        floor_texture: cobblestones
        ceiling_texture: bluestone
        headroom: 112
        light: 0.25
        items:
          - {box: [64, -376, 376, -280], repeat: {count: 2, step: [0, 656]}}
          - {box: [0, 0, 96, 200], at: [280, -280], floor: 0, floor_slope: [0, -0.64]}
          - {box: [0, -200, 96, 0], at: [280, 280], floor: 0, floor_slope: [0, 0.64]}
          - {box: [280, -80, 376, 80], floor: -128}
          - {box: [376, -64, 380, 64], floor: -112, headroom: 88, light: 0.9}
          - {box: [380, -64, 504, 64], floor: -112, headroom: 88, light: 0.7, floor_texture: pool_water,
             edges: {west: {screen: stained_glass, fill: true, translucency: 0.3, blocks: true}}}
          - {actor: crystal, at: [450, 0], floor: -112, height: 16}
          - {actor: lantern, at: [328, -328], repeat: {count: 2, step: [0, 656]}}
      - {start: 1, at: [70, -70], turn: 135}

  # The garden.
  - at: [2048, 0, 1000]
    floor: 0
    ceiling: 1192
    ceiling_texture: sky
    walls: limestone
    sides: limestone
    light: 0.8
    tint: [1, 0.85, 0.8]
    items:
      - {box: [-400, 0, 400, 656], floor: -64, ceiling: 936, floor_texture: sky}
      - {box: [-384, 0, 384, 640], floor: -64, floor_texture: sky}
      - box: [-256, 0, 256, 448]
        floor_texture: meadow_grass
        edges: {all: {screen: balustrade, blocks: true}, south: {}}
      - {box: [-48, 0, 48, 400], floor: 2, floor_texture: flagstones}
      - {use: gateway, name: garden_gate, box: [-48, -24, 48, 0], edges: {south: {portal: [slanting_gate, east]}}}
      - {actor: blossom, at: [-120, 300]}
      - {actor: cypress, at: [110, 200], repeat: {count: 2, step: [40, 170]}}
      - {use: fire, at: [0, 370]}
