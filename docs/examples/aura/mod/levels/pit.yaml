# 4,000 monsters, and the player on a ledge that they can see but not climb.
version: 1
sky: {cube: dusk}
items:
  - {box: [-3400, -2200, 3400, 2200], ceiling: 512, ceiling_texture: sky, walls: sandstone}
  - {box: [-3400, -128, -3240, 128], floor: 96, ceiling: 512, ceiling_texture: sky}
  - {start: 1, at: [-3264, 0]}
  - {actor: flesh_worm, turn: 180, components: {might: {}}, at: [-3080, -1960],
     repeat: [{count: 80, step: [80, 0]}, {count: 50, step: [0, 80]}]}
