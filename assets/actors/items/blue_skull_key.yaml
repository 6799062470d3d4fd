version: 1
number: 40
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: BSKU, frames: B, ticks: 10, next: idle, glow: true}
