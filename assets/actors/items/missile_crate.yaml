version: 1
number: 2046
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BROK, frames: A}
