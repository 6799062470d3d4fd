version: 1
number: 6
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: YKEY, frames: A, ticks: 10, next: flash}
  flash: {sprite: YKEY, frames: B, ticks: 10, next: idle, glow: true}
