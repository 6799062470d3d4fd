version: 1
number: 22
states:
  idle: {sprite: HEAD, frames: L}
