version: 1
number: 45
body: {radius: 16, height: 68}
velocity: {}
point_light: {color: [0.12, 0.45, 0.12], radius: 176, height: 80, effect: true}
states:
  idle: {sprite: TGRN, frames: ABCD, ticks: 4, next: idle, glow: true}
