version: 1
number: 10
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: PLAY, frames: W}
