version: 1
number: 35
body: {radius: 16, height: 60}
velocity: {}
point_light: {color: [0.5, 0.3, 0.12], radius: 128, height: 56, effect: true}
states:
  idle: {sprite: CBRA, frames: A, glow: true}
