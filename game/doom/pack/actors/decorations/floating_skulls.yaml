version: 1
number: 42
body: {radius: 16, height: 42}
velocity: {}
states:
  idle: {sprite: FSKU, frames: ABC, ticks: 6, next: idle, glow: true}
