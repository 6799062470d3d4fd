version: 1
number: 70
body: {radius: 16, height: 32}
states:
  idle: {sprite: FCAN, frames: ABC, ticks: 4, next: idle, glow: true}
