version: 1
number: 13
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: RKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: RKEY, frames: B, ticks: 10, next: idle, glow: true}
