version: 1
number: 46
body: {radius: 16, height: 68}
velocity: {}
point_light: {color: [0.55, 0.2, 0.08], radius: 176, height: 80, effect: true}
states:
  idle: {sprite: TRED, frames: ABCD, ticks: 4, next: idle, glow: true}
