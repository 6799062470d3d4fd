version: 1
number: 2049
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {shells: 20}
  message: A box of shells
states:
  idle: {sprite: SBOX, frames: A}
