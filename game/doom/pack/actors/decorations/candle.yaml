version: 1
number: 34
body: {radius: 8, height: 8, solid: false}
velocity: {}
point_light: {color: [0.5, 0.3, 0.12], radius: 64, height: 14, effect: true}
states:
  idle: {sprite: CAND, frames: A, glow: true}
