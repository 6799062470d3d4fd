version: 1
number: 55
body: {radius: 16, height: 37}
states:
  idle: {sprite: SMBT, frames: ABCD, ticks: 4, next: idle, glow: true}
