version: 1
number: 57
body: {radius: 16, height: 37}
states:
  idle: {sprite: SMRT, frames: ABCD, ticks: 4, next: idle, glow: true}
