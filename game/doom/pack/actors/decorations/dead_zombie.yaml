version: 1
number: 18
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: POSS, frames: L}
