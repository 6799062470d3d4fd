version: 1
number: 2025
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SUIT, frames: A, glow: true}
