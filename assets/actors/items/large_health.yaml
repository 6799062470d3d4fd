version: 1
number: 2012
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: MEDI, frames: A}
