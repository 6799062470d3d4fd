# A ring of piers for cover, around a sunken stage. The door is too small for the boss.
version: 1
roles: [arena]
size: [832, 832]
doors: {west: 48}
items:
  - {circle: {radius: 832, sides: 16}, floor: 48, ceiling: 272}
  - ceiling: 448
    ceiling_texture: sky
    light: $daylight
    walls: $accent
    items:
      - {circle: {radius: 688, sides: 16}, floor: 32, floor_texture: $paving}
      - {circle: {radius: 608, sides: 16}, floor: 16, floor_texture: $paving, walls: $trim}
      - {circle: {radius: 528, sides: 16}, walls: $trim}
      - {circle: {radius: 224, sides: 16}, floor: -8, floor_texture: $soil, walls: $trim}
      - {circle: {radius: 128, sides: 8}, floor_texture: $paving, sides: $trim}
      - turn: 45
        repeat: {count: 4, turn: 90}
        items:
          - {box: [336, -56, 448, 56], floor: 48, sides: $trim, floor_texture: $cap}
          - {box: [360, -32, 424, 32], floor: 304, floor_texture: $cap, sides: $pillar,
             edges: {all: {texture: {name: $ornament, offset: [0, 48]}}}}
  - {turn: 11.25, items: [{use: column, with: {foot: 48, top: 272}, at: [720, 0], repeat: {count: 16, turn: 22.5}}]}
  - {turn: 45, items: [{use: cascade, with: {foot: 80, top: 256}, at: [832, 0], repeat: {count: 4, turn: 90}}]}
  - {use: wisp, with: {orbit: 280, altitude: 120, pace: 24, shine: $fire}, repeat: {count: 2, turn: 180}}
  - turn: 22.5
    repeat: {count: 4, turn: 90}
    items:
      - {actor: shell_box, at: [784, -40]}
      - {actor: large_health, at: [784, 40]}
      - {turn: 45, items: [{actor: energy_cell, at: [784, -40]}, {actor: missile_crate, at: [784, 40]}]}
  - {actor: $boss, tag: 1, at: [64, 0], turn: 180, ambush: true}
