version: 1
number: 33
body: {radius: 16, height: 43}
velocity: {}
states:
  idle: {sprite: COL4, frames: A}
