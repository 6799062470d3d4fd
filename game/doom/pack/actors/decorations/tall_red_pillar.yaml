version: 1
number: 32
body: {radius: 16, height: 55}
velocity: {}
states:
  idle: {sprite: COL3, frames: A}
