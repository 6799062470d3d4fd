version: 1
number: 39
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: YSKU, frames: A, ticks: 10, next: flash}
  flash: {sprite: YSKU, frames: B, ticks: 10, next: idle, glow: true}
