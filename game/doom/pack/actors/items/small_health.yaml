version: 1
number: 2011
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  health: 10
  message: A small health pack
states:
  idle: {sprite: STIM, frames: A}
