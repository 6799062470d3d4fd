version: 1
number: 24
states:
  idle: {sprite: POL5, frames: A}
