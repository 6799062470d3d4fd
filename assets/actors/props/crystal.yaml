version: 1
sprite: {translucency: 0.3}
children:
  - parent: {offset: [0, 0, 26]}
    sprite: {pose: wispB, additive: true, glows: true, scale: 2, translucency: 0.6}
point_light: {color: [0.25, 0.6, 1.0], radius: 320, height: 24}
states:
  turn: {sprite: crystal, frames: ABCDEF, ticks: 4, glow: true, next: turn}
