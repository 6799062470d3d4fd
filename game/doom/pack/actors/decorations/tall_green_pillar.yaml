version: 1
number: 30
body: {radius: 16, height: 56}
velocity: {}
states:
  idle: {sprite: COL1, frames: A}
