version: 1
hangs: true
body: {radius: 8, height: 64}
point_light: {color: [1.1, 0.8, 0.45], radius: 320, height: 10}
states:
  idle: {sprite: lantern, frames: A, glow: true}
