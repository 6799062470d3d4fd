version: 1
number: 40
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: blue_skull
  always: true
  message: The blue skull key
states:
  idle: {sprite: BSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: BSKU, frames: B, ticks: 10, next: idle, glow: true}
