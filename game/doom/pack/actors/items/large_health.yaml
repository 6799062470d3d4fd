version: 1
number: 2012
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  health: 25
  message: A large health pack
states:
  idle: {sprite: MEDI, frames: A}
