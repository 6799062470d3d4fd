version: 1
number: 57
body: {radius: 16, height: 37}
velocity: {}
point_light: {color: [0.55, 0.2, 0.08], radius: 144, height: 56, effect: true}
states:
  idle: {sprite: SMRT, frames: ABCD, ticks: 4, next: idle, glow: true}
