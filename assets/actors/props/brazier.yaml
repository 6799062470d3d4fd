version: 1
body: {radius: 12, height: 40}
emitter: {kind: smoke, offset: [0, 0, 56], rate: 6, translucency: 0.7}
states:
  idle: {sprite: brazier, frames: A, glow: true}
