version: 1
number: 85
body: {radius: 16, height: 80}
velocity: {}
point_light: {color: [0.3, 0.35, 0.45], radius: 176, height: 72, effect: true}
states:
  idle: {sprite: TLMP, frames: ABCD, ticks: 4, next: idle, glow: true}
