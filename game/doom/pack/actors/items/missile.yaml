version: 1
number: 2010
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {missiles: 1}
  message: A missile
states:
  idle: {sprite: ROCK, frames: A}
