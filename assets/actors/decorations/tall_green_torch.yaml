version: 1
number: 45
body: {radius: 16, height: 68}
states:
  idle: {sprite: TGRN, frames: ABCD, ticks: 4, next: idle, glow: true}
