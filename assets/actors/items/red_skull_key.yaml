version: 1
number: 38
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: RSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: RSKU, frames: B, ticks: 10, next: idle, glow: true}
