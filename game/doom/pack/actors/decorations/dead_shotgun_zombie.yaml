version: 1
number: 19
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: SPOS, frames: L}
