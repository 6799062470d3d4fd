version: 1
number: 81
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: BRS1, frames: A}
