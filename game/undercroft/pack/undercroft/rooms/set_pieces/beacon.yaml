# A flame circles within a cage of piers, whose shadows sweep the dark.
version: 1
roles: [room, set_piece]
size: [480, 480]
vary: {pace: [50, -50]}
items:
  - light: 0.12
    ceiling: 224
    floor_texture: $paving
    items:
      - {circle: {radius: 480, sides: 16}, walls: $trim}
      - {circle: {radius: 168, sides: 16}, floor: 8, ceiling: 192, sides: $accent, floor_texture: $cap}
      - {turn: 22.5, items: [{box: [128, -16, 160, 16], solid: true, sides: $pillar, repeat: {count: 8, turn: 45}}]}
      - {turn: 45, repeat: {count: 4, turn: 90}, items: [
          {use: column, with: {foot: 0, top: 224}, at: [320, 0]},
          {use: panel, with: {foot: 0, lit: 0.2}, at: [479, 0]}]}
      - {use: pedestal, with: {foot: 8, lit: 0.3}}
  - components:
      spin: {yaw: $pace}
      children:
        - parent: {offset: [72, 0, 96]}
          sprite: {pose: wispA, additive: true, glows: true}
          point_light: {color: $fire, radius: 800}
