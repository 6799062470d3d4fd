version: 1
number: 13
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: red_card
  always: true
  message: The red card
states:
  idle: {sprite: RKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: RKEY, frames: B, ticks: 10, next: idle, glow: true}
