version: 1
number: 2048
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: AMMO, frames: A}
