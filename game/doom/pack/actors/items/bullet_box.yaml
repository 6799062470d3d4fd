version: 1
number: 2048
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {bullets: 50}
  message: A box of bullets
states:
  idle: {sprite: AMMO, frames: A}
