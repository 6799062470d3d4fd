version: 1
number: 55
body: {radius: 16, height: 37}
velocity: {}
point_light: {color: [0.12, 0.2, 0.6], radius: 144, height: 56, effect: true}
states:
  idle: {sprite: SMBT, frames: ABCD, ticks: 4, next: idle, glow: true}
