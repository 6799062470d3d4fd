version: 1
number: 21
states:
  idle: {sprite: SARG, frames: N}
