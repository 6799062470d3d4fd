version: 1
number: 2046
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {missiles: 5}
  message: A crate of missiles
states:
  idle: {sprite: BROK, frames: A}
