version: 1
number: 44
body: {radius: 16, height: 68}
states:
  idle: {sprite: TBLU, frames: ABCD, ticks: 4, next: idle, glow: true}
