version: 1
number: 82
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [double_shotgun]
  ammo: {shells: 8}
  sound: wpnup
  message: The double shotgun
states:
  idle: {sprite: SGN2, frames: A}
