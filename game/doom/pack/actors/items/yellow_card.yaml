version: 1
number: 6
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: yellow_card
  always: true
  message: The yellow card
states:
  idle: {sprite: YKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: YKEY, frames: B, ticks: 10, next: idle, glow: true}
