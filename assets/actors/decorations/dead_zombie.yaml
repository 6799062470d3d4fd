version: 1
number: 18
states:
  idle: {sprite: POSS, frames: L}
