version: 1
number: 28
body: {radius: 16, height: 67}
velocity: {}
states:
  idle: {sprite: POL2, frames: A}
