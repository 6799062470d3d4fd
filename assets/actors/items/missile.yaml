version: 1
number: 2010
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: ROCK, frames: A}
