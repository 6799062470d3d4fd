# Its only lights wander among the columns.
version: 1
roles: [room, set_piece]
vary: {pace: [22, -26]}
size: [512, 512]
items:
  - light: 0.12
    ceiling: 208
    floor_texture: $paving
    items:
      - {polygon: [[-512, -384], [-384, -512], [384, -512], [512, -384], [512, 384], [384, 512], [-384, 512], [-512, 384]]}
      - repeat: {count: 4, turn: 90}
        items:
          - {use: column, with: {foot: 0, top: 208}, at: [112, 112], repeat: [{count: 2, step: [224, 0]}, {count: 2, step: [0, 224]}]}
      - {use: pedestal, with: {foot: 0, lit: 0.2}}
  - {use: wisp, with: {orbit: 240, altitude: 56, shine: $fire}}
  - {use: wisp, with: {orbit: 240, altitude: 56, shine: $cold}, turn: 180}
