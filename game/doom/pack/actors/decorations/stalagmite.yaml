version: 1
number: 47
body: {radius: 16, height: 69}
velocity: {}
states:
  idle: {sprite: SMIT, frames: A}
