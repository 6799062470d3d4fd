version: 1
number: 20
states:
  idle: {sprite: TROO, frames: M}
