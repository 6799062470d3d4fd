version: 1
number: 21
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: SARG, frames: N}
