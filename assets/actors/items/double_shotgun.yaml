version: 1
number: 82
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SGN2, frames: A}
