version: 1
number: 5
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: blue_card
  always: true
  message: The blue card
states:
  idle: {sprite: BKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: BKEY, frames: B, ticks: 10, next: idle, glow: true}
