version: 1
sprite: {additive: true}
point_light: {color: [1.4, 0.8, 0.35], radius: 320, height: 20}
states:
  burn: {sprite: flame, frames: ABCDEFGH, ticks: 3, glow: true, next: burn}
