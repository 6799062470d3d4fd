version: 1
number: 2001
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SHOT, frames: A}
