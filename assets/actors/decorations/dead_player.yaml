version: 1
number: 15
states:
  idle: {sprite: PLAY, frames: N}
