version: 1
number: 19
states:
  idle: {sprite: SPOS, frames: L}
