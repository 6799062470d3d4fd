version: 1
number: 2045
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: PVIS, frames: A, ticks: 6, next: dim, glow: true}
  dim: {sprite: PVIS, frames: B, ticks: 6, next: idle}
