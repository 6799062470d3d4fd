version: 1
number: 2045
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  powers: {night_vision: 4200}
  always: true
  sound: getpow
  message: Night vision
states:
  idle: {sprite: PVIS, frames: A, ticks: 6, next: dim, glow: true}
  dim: {sprite: PVIS, frames: B, ticks: 6, next: idle}
