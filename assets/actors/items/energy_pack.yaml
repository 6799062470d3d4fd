version: 1
number: 17
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: CELP, frames: A}
