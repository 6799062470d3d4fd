version: 1
number: 41
body: {radius: 16, height: 60}
velocity: {}
states:
  idle: {sprite: CEYE, frames: ABCB, ticks: 6, next: idle, glow: true}
