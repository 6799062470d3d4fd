version: 1
number: 83
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: MEGA, frames: ABCD, ticks: 6, next: idle, glow: true}
