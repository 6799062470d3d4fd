version: 1
number: 2008
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {shells: 4}
  message: Some shells
states:
  idle: {sprite: SHEL, frames: A}
