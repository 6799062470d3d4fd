version: 1
number: 80
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: POB2, frames: A}
