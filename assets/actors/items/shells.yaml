version: 1
number: 2008
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SHEL, frames: A}
