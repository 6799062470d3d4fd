version: 1
number: 27
body: {radius: 16, height: 56}
velocity: {}
states:
  idle: {sprite: POL4, frames: A}
