version: 1
sprite: {additive: true}
point_light: {color: [1.0, 0.55, 0.2], radius: 256, height: 20}
emitter: {kind: embers, offset: [0, 0, 12]}
states:
  burn: {sprite: flame, frames: ABCDEFGH, ticks: 3, glow: true, next: burn}
