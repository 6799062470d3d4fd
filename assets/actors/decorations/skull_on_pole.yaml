version: 1
number: 27
body: {radius: 16, height: 56}
states:
  idle: {sprite: POL4, frames: A}
