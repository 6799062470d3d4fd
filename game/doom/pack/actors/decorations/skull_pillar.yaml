version: 1
number: 37
body: {radius: 16, height: 53}
velocity: {}
states:
  idle: {sprite: COL6, frames: A}
