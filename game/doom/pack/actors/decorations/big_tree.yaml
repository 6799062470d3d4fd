version: 1
number: 54
body: {radius: 32, height: 124}
velocity: {}
states:
  idle: {sprite: TRE2, frames: A}
