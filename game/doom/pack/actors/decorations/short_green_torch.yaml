version: 1
number: 56
body: {radius: 16, height: 37}
velocity: {}
point_light: {color: [0.12, 0.45, 0.12], radius: 144, height: 56, effect: true}
states:
  idle: {sprite: SMGT, frames: ABCD, ticks: 4, next: idle, glow: true}
