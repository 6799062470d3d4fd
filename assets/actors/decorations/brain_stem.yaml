version: 1
number: 81
states:
  idle: {sprite: BRS1, frames: A}
