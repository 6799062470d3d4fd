version: 1
number: 39
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  key: yellow_skull
  always: true
  message: The yellow skull key
states:
  idle: {sprite: YSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: YSKU, frames: B, ticks: 10, next: idle, glow: true}
