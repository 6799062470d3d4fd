version: 1
number: 2025
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  powers: {hazard_suit: 2100}
  always: true
  sound: getpow
  message: A hazard suit
states:
  idle: {sprite: SUIT, frames: A, glow: true}
