version: 1
number: 2047
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: CELL, frames: A}
