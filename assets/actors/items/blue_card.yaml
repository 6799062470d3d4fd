version: 1
number: 5
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: BKEY, frames: B, ticks: 10, next: idle, glow: true}
