version: 1
number: 24
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: POL5, frames: A}
