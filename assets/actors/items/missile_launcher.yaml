version: 1
number: 2003
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: LAUN, frames: A}
