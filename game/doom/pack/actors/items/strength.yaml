version: 1
number: 2023
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  health: 100
  powers: {strength: for_ever}
  always: true
  sound: getpow
  message: "Strength: use your fists"
states:
  idle: {sprite: PSTR, frames: A, glow: true}
