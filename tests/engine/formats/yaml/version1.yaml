# Uses every key of version 1. It must keep its meaning for good.
version: 1
seed: 7
sky: {panorama: stars, cube: night}
ambient: [0.25, 0.5, 0.75]
sun: {color: [1, 0.5, 0], direction: [1, 0, -1]}

templates:
  post: {circle: {radius: 8, sides: 4}, solid: true, sides: bronze}
  far_post: {use: post, at: [400, 100]}

items:
  - floor: 8
    ceiling: 200
    floor_texture: {name: tiles, offset: [16, 32], scale: 2}
    ceiling_texture: sky
    walls: brick
    texture_scale: 0.5
    light: 0.5
    tint: [1, 0.5, 0.25]
    items:
      - name: hall
        box: [0, 0, 512, 256]
        floor_light: 0.125
        ceiling_light: -0.25
        edges:
          west: {mirror: true}
          south: {portal: [annex, 0]}
          north: {texture: fresco}
      - {use: far_post, repeat: {count: 2, step: [0, 64]}}
      - box: [0, 0, 64, 64]
        at: [128, 64]
        floor_slope: [0.25, 0]
        ceiling_slope: [0, -0.5]
        edges:
          all: {screen: bars, fill: true, translucency: 0.5, blocks: true}
          3: {blocks_monsters: true}
      - {circle: 16, at: [256, 128], floor: {from: 0, to: 1000, step: 1}, headroom: 64,
         floor_texture: [a, b, c, d, e, f, g, h]}
      - {name: bridge, box: [300, -64, 340, 320], layer: 1, floor: 300, headroom: 64}
      - {start: 1, at: [32, 32], turn: 45}
      - {actor: lantern, at: [320, 32], in: bridge, height: 4}
      - {at: [320, 64], components: {spin: {yaw: 30}}}

  - {name: annex, at: [1000, 0, 40], turn: 90, polygon: [[0, 0], [512, 0], [256, 100]]}
