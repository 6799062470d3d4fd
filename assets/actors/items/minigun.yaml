version: 1
number: 2002
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: MGUN, frames: A}
