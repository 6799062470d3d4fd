version: 1
number: 10
states:
  idle: {sprite: PLAY, frames: W}
