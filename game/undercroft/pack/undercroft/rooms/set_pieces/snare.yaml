# Stepping up to the prize opens the cells in the corners.
version: 1
roles: [set_piece]
size: [448, 448]
items:
  - {box: [-448, -208, 448, 208], ceiling: 192}
  - {box: [-208, -448, 208, 448], ceiling: 192}
  - {use: spire, with: {half: 192, top: 224}, walls: $accent, floor_texture: $paving}
  - repeat: {count: 4, turn: 90}
    items:
      - {box: [256, 224, 416, 384], walls: $accent, light: 0.35}
      - {box: [272, 208, 400, 224], ceiling: 0, tag: $id, walls: $trim, ceiling_texture: $cap,
         edges: {south: {texture: $ornament}}}
      - {actor: $lurker, at: [336, 304], turn: 270}
      - {use: panel, with: {foot: 0}, at: [208, 336]}
      - {use: column, with: {foot: 0, top: 192}, at: [200, 200]}
  - {circle: {radius: 88, sides: 8}, floor: 12, ceiling: 400, ceiling_texture: sky, sides: $trim, walls: $trim,
     light: $daylight + 0.1, trigger: {action: door, target: $id, when: crossed, cycle: stay, speed: 280}}
  - {use: pedestal, with: {foot: 12}, ceiling: 400, ceiling_texture: sky}
  - {use: wisp, with: {orbit: 150, altitude: 110, pace: 36, shine: $cold}}
