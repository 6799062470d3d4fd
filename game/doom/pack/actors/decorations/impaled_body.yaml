version: 1
number: 25
body: {radius: 16, height: 66}
velocity: {}
states:
  idle: {sprite: POL1, frames: A}
