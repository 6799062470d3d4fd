version: 1
sky: {cube: dusk}
items:
  - {box: [-384, -256, 384, 256], ceiling: 160, walls: sandstone, light: 0.7}
  - {box: [-160, -128, 160, 128], floor: -8, ceiling: 160, ceiling_texture: sky, light: 0.9}
  # Using the far wall of this alcove ends the level.
  - {box: [384, -48, 448, 48], ceiling: 96, walls: fluted_marble, light: 1,
     edges: {east: {trigger: {action: exit}}}}
  - {actor: keeper, at: [64, 0]}
  - {start: 1, at: [-256, 0]}
