version: 1
number: 44
body: {radius: 16, height: 68}
velocity: {}
point_light: {color: [0.12, 0.2, 0.6], radius: 176, height: 80, effect: true}
states:
  idle: {sprite: TBLU, frames: ABCD, ticks: 4, next: idle, glow: true}
