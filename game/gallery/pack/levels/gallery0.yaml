# The causeway: a grid of random heights in a lake, under the northern lights.
version: 1
seed: 4
sky: {cube: night}
ambient: [0.13, 0.19, 0.29]
sun: {color: [0.16, 0.22, 0.30], direction: [-0.7, -0.5, -0.5]}

templates:
  cell: {box: [0, 0, 64, 64], floor_texture: [flagstones, flagstones, cobblestones, meadow_grass]}
  low: {use: cell, floor: {from: 0, to: 20, step: 4}}
  middling: {use: cell, floor: {from: 8, to: 72, step: 8}}
  high: {use: cell, floor: {from: 48, to: 176, step: 16}}
  stack: {use: cell, floor: {from: 96, to: 288, step: 16}}
  fire: {actor: brazier, items: [{actor: flame, height: 34}]}

items:
  - {ceiling: 640, ceiling_texture: sky, floor: -4, floor_texture: pool_water, light: 0.3,
     walls: bluestone, sides: bluestone, items: [
      # A rim with no height lets the sky come down to the water.
      {circle: {radius: 1616, sides: 24}, ceiling: -4},
      {circle: {radius: 1600, sides: 24}, light: 0.45},

      # The valley runs north, and each pair of strips is higher than the last.
      {use: low, at: [-256, -640], repeat: [{count: 8, step: [64, 0]}, {count: 20, step: [0, 64]}]},
      {repeat: {count: 2, turn: 180}, items: [
        {use: middling, at: [256, -576], repeat: [{count: 3, step: [64, 0]}, {count: 18, step: [0, 64]}]},
        {use: high, at: [448, -512], repeat: [{count: 2, step: [64, 0]}, {count: 16, step: [0, 64]}]},
        {use: stack, at: [576, -384], repeat: [{count: 2, step: [64, 0]}, {count: 12, step: [0, 64]}]},
        {use: middling, at: [128, -320], repeat: {count: 4, step: [0, 192]}},
        {use: high, at: [-640, 896], repeat: {count: 5, step: [256, 64]}}]},

      # A pool, with a shrine in it.
      {box: [-128, -192, 128, 192], light: 0.45},
      {box: [-64, -64, 64, 64], floor: 12, floor_texture: {name: sun_mosaic, scale: 0.5, offset: [64, 64]},
       sides: pale_marble},
      {actor: crystal, height: 20, components: {point_light: {radius: 400}}},
      {use: fire, at: [-96, 416], repeat: {count: 2, step: [192, 0]}},
      {actor: blossom, at: [-352, 96]},
      {actor: cypress, at: [352, -96], repeat: {count: 2, step: [64, 320]}},
      {actor: pilgrim, at: [-96, -224], turn: -40},

      {components: {spin: {yaw: 16}, children: [
        {parent: {offset: [215, -215, 90]}, sprite: {pose: wispA, additive: true, glows: true},
         point_light: {color: [2.0, 1.0, 0.3], radius: 420}},
        {parent: {offset: [-290, -80, 90]}, sprite: {pose: wispC, additive: true, glows: true},
         point_light: {color: [1.2, 0.35, 0.9], radius: 420}},
        {parent: {offset: [80, 290, 90]}, sprite: {pose: wispD, additive: true, glows: true},
         point_light: {color: [0.3, 1.6, 0.9], radius: 420}}]}},

      {box: [-64, -576, 64, -448], floor: 32, floor_texture: flagstones},
      {start: 1, at: [-30, -466], turn: 80}]}
