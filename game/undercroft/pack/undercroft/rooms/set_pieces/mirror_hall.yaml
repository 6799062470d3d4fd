# Mirrors face each other across it, so that it seems to have no end.
version: 1
roles: [room, set_piece]
size: [448, 288]
items:
  - {box: [-448, -288, 448, 288], ceiling: 176, floor_texture: $paving, light: $lit + 0.06}
  - {use: vault, with: {long: 448, half: 128, top: 192}, walls: $accent, light: $lit + 0.14}
  - repeat: [{count: 2, turn: 180}, {count: 2, step: [528, 0]}]
    items:
      - {box: [-416, 288, -112, 292], floor: 8, ceiling: 160, walls: $trim, floor_texture: $cap, ceiling_texture: $cap,
         edges: {north: {mirror: true}}}
      - {use: column, with: {foot: 0, top: 176}, at: [-264, 152]}
  # A light costs time in every reflection, so these keep to their own short reach.
  - {actor: $torch, at: [264, 0], repeat: {count: 2, turn: 180}}
  - {use: pedestal, with: {foot: 0}, ceiling: 272}
