# The hall of mirrors: they face each other across it and along it.
version: 1
sky: {cube: night}
ambient: [0.34, 0.28, 0.25]
sun: {color: [0.10, 0.08, 0.05], direction: [0.5, 0.6, -0.6]}

templates:
  # A frame that stands out from a wall to the east, around a niche with a mirror for its back.
  mirror:
    items:
      - {box: [-4, -72, 0, 72], floor: 8, ceiling: 128, sides: gilt_rosettes,
         floor_texture: gilt_rosettes, ceiling_texture: gilt_rosettes, items: [
          {box: [-4, -72, 0, -64], solid: true, repeat: {count: 2, step: [0, 136]}},
          {box: [0, -64, 2, 64], walls: gilt_rosettes, edges: {east: {mirror: true}}}]}
  fire: {actor: brazier, items: [{actor: flame, height: 34, components: {point_light: {radius: 160}}}]}

items:
  - floor: 0
    ceiling: 144
    floor_texture: {name: chequered_marble, scale: 0.5}
    ceiling_texture: coffered_ceiling
    walls: {name: red_fresco, scale: 0.5625}
    light: 0.28
    tint: [1, 0.9, 0.8]
    items:
      - {box: [-144, -360, 144, 360]}
      - {box: [-80, -288, 80, 288], ceiling: 192, ceiling_texture: starry_vault,
         walls: {name: greek_key, scale: 1.5}}
      - repeat: {count: 2, turn: 180}
        items:
          - {use: mirror, at: [144, -216], repeat: {count: 3, step: [0, 216]}}
          - {use: mirror, at: [0, 360], turn: 90}
          - {use: fire, at: [110, 326]}
          - {actor: amphora, at: [124, -108], repeat: {count: 2, step: [0, 216]}}
      - {actor: lantern, at: [0, -216], repeat: {count: 2, step: [0, 432]}}

      - {circle: {radius: 22, sides: 16}, floor: 8, ceiling: 192, ceiling_texture: starry_vault,
         floor_texture: pale_marble, sides: dark_marble, turn: -150,
         components: {model: {file: models/automaton.glb, height: 64}, animation: {clip: salute}, spin: {yaw: 12}}}
      - components:
          spin: {yaw: -30}
          children:
            - parent: {offset: [40, 60, 84]}
              sprite: {pose: wispB, additive: true, glows: true, scale: 0.7}
              point_light: {color: [0.2, 0.5, 1.1], radius: 200}
            - parent: {offset: [-40, -60, 84]}
              sprite: {pose: wispA, additive: true, glows: true, scale: 0.7}
              point_light: {color: [0.9, 0.5, 0.2], radius: 200}
      - {actor: pilgrim, at: [70, 150], turn: -130, components: {sprite: {translucency: 0.5, glows: true}}}
      - {start: 1, at: [-96, -56], turn: 12}
