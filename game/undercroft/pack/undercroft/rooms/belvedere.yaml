# A terrace that looks out over a parapet, to the horizon.
version: 1
themes: [crypt, tomb, archive, temple]
size: [448, 448]
doors: {west: 32, north: 32, south: 32}
items:
  - {box: [-448, -448, 96, 448], floor: 32, ceiling: 208}
  - ceiling: 272
    ceiling_texture: sky
    light: $daylight
    walls: $trim
    items:
      - {polygon: [[96, -448], [320, -448], [448, -256], [448, 256], [320, 448], [96, 448]], floor: 24, ceiling: 24}
      - {polygon: [[96, -440], [312, -440], [440, -248], [440, 248], [312, 440], [96, 440]], floor: 24, floor_texture: $cap}
      - {polygon: [[96, -416], [288, -416], [416, -224], [416, 224], [288, 416], [96, 416]],
         floor_texture: $paving, edges: {all: {blocks: true}, 5: {blocks: false}}}
      - {box: [96, -384, 128, 384], floor: 16, sides: $trim}
      - {box: [-288, -256, 32, 256], floor: 24, walls: $accent, floor_texture: $soil}
      - {box: [-288, -48, 32, 48], floor: 32, walls: $accent, sides: $trim, floor_texture: $paving}
  - {use: column, with: {foot: 32, top: 208}, at: [64, -288], repeat: [{count: 4, step: [0, 192]}, {count: 2, step: [-384, 0]}]}
  - {actor: $plant, at: [-128, -168], repeat: {count: 2, step: [0, 336]}}
  - {use: sconce, with: {foot: 32}, at: [-448, -192], turn: 180, repeat: {count: 2, step: [0, 384]}}
  - {actor: $prop, at: [384, -192], repeat: {count: 2, step: [0, 384]}}
  - {actor: $prize, at: [304, 0]}
