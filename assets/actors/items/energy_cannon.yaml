version: 1
number: 2006
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BFUG, frames: A}
