version: 1
number: 2006
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [energy_cannon]
  ammo: {cells: 40}
  sound: wpnup
  message: The energy cannon
states:
  idle: {sprite: BFUG, frames: A}
