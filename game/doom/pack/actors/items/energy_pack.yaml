version: 1
number: 17
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {cells: 100}
  message: An energy pack
states:
  idle: {sprite: CELP, frames: A}
