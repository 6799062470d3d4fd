version: 1
number: 48
body: {radius: 16, height: 128}
velocity: {}
states:
  idle: {sprite: ELEC, frames: A}
