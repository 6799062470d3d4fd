version: 1
number: 31
body: {radius: 16, height: 41}
velocity: {}
states:
  idle: {sprite: COL2, frames: A}
