version: 1
hangs: true
body: {radius: 8, height: 64}
point_light: {color: [0.9, 0.62, 0.3], radius: 256, height: 10}
states:
  idle: {sprite: lantern, frames: A, glow: true}
