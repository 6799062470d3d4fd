version: 1
number: 43
body: {radius: 16, height: 70}
velocity: {}
states:
  idle: {sprite: TRE1, frames: A}
