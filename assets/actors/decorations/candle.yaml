version: 1
number: 34
states:
  idle: {sprite: CAND, frames: A, glow: true}
