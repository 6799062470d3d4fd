version: 1
number: 46
body: {radius: 16, height: 68}
states:
  idle: {sprite: TRED, frames: ABCD, ticks: 4, next: idle, glow: true}
