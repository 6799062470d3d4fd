version: 1
number: 2001
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [shotgun]
  ammo: {shells: 8}
  sound: wpnup
  message: The shotgun
states:
  idle: {sprite: SHOT, frames: A}
