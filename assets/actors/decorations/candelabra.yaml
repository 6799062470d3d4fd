version: 1
number: 35
body: {radius: 16, height: 60}
states:
  idle: {sprite: CBRA, frames: A, glow: true}
