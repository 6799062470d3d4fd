version: 1
number: 79
states:
  idle: {sprite: POB1, frames: A}
