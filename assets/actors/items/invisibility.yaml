version: 1
number: 2024
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: PINS, frames: ABCD, ticks: 6, next: idle, glow: true}
