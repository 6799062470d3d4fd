version: 1
number: 2003
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [missile_launcher]
  ammo: {missiles: 2}
  sound: wpnup
  message: The missile launcher
states:
  idle: {sprite: LAUN, frames: A}
