version: 1
number: 2004
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: PLAS, frames: A}
