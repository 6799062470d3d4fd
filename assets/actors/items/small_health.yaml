version: 1
number: 2011
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: STIM, frames: A}
