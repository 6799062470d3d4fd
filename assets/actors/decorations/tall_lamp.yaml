version: 1
number: 85
body: {radius: 16, height: 80}
states:
  idle: {sprite: TLMP, frames: ABCD, ticks: 4, next: idle, glow: true}
