version: 1
number: 2004
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [energy_rifle]
  ammo: {cells: 40}
  sound: wpnup
  message: The energy rifle
states:
  idle: {sprite: PLAS, frames: A}
