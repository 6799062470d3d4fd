# The hall of mirrors: they face each other across it and along it.
version: 1
sky: {cube: night}
ambient: [0.13, 0.11, 0.11]
sun: {color: [0.10, 0.08, 0.05], direction: [0.5, 0.6, -0.6]}

templates:
  # A shallow niche in the wall to the east, with a mirror for its back.
  mirror:
    box: [0, -80, 6, 80]
    floor: 6
    ceiling: 160
    floor_texture: pale_marble
    ceiling_texture: bronze_door
    walls: bronze_door
    edges: {east: {mirror: true}}
  column:
    box: [-16, -16, 16, 16]
    floor: 10
    ceiling: 184
    floor_texture: pale_marble
    ceiling_texture: pale_marble
    sides: pale_marble
    items:
      - {circle: {radius: 14, sides: 12}, floor: 14, ceiling: 170, sides: {name: egg_and_dart, offset: [0, 8]}}
      - {circle: {radius: 11, sides: 12}, solid: true, sides: dark_marble}
  fire: {actor: brazier, items: [{actor: flame, height: 34}]}

items:
  - floor: 0
    ceiling: 192
    floor_texture: chequered_marble
    ceiling_texture: coffered_ceiling
    walls: {name: red_fresco, scale: 0.75}
    light: 0.5
    tint: [1, 0.9, 0.8]
    items:
      - {box: [-192, -384, 192, 384]}
      - {box: [-96, -288, 96, 288], ceiling: 224, ceiling_texture: starry_vault, walls: greek_key}
      - repeat: {count: 2, turn: 180}
        items:
          - {use: mirror, at: [192, -192], repeat: {count: 3, step: [0, 192]}}
          - {use: mirror, at: [0, 384], turn: 90}
          - {use: column, at: [176, -288], repeat: {count: 4, step: [0, 192]}}
          - {use: fire, at: [130, 340], repeat: {count: 2, step: [-260, 0]}}
          - {actor: lantern, at: [0, 160]}

      - {circle: {radius: 28, sides: 16}, floor: 14, ceiling: 224, ceiling_texture: starry_vault,
         floor_texture: pale_marble, sides: egg_and_dart, turn: -120,
         components: {model: {file: models/automaton.glb, height: 72}, animation: {}, spin: {yaw: 12}}}
      - components:
          spin: {yaw: -30}
          children:
            - parent: {offset: [100, 30, 50]}
              sprite: {pose: wispB, additive: true, glows: true, scale: 0.7}
              point_light: {color: [0.3, 0.7, 1.6], radius: 280}
            - parent: {offset: [-100, -30, 50]}
              sprite: {pose: wispC, additive: true, glows: true, scale: 0.7}
              point_light: {color: [1.4, 0.3, 0.6], radius: 280}
      - {actor: pilgrim, at: [-90, 200], turn: -60, components: {sprite: {translucency: 0.55, glows: true}}}
      - {start: 1, at: [-60, -190], turn: 70}
