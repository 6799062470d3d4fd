version: 1
number: 2005
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: CSAW, frames: A}
