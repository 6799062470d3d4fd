version: 1
number: 79
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: POB1, frames: A}
