version: 1
number: 56
body: {radius: 16, height: 37}
states:
  idle: {sprite: SMGT, frames: ABCD, ticks: 4, next: idle, glow: true}
