version: 1
number: 38
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: red_skull
  always: true
  message: The red skull key
states:
  idle: {sprite: RSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: RSKU, frames: B, ticks: 10, next: idle, glow: true}
