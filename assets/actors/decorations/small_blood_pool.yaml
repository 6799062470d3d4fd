version: 1
number: 80
states:
  idle: {sprite: POB2, frames: A}
