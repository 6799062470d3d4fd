version: 1
number: 2024
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  powers: {invisibility: 2100}
  always: true
  sound: getpow
  message: Invisibility
states:
  idle: {sprite: PINS, frames: ABCD, ticks: 6, next: idle, glow: true}
