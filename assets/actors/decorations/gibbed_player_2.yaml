version: 1
number: 12
states:
  idle: {sprite: PLAY, frames: W}
