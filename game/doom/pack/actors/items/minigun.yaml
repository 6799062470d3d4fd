version: 1
number: 2002
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [minigun]
  ammo: {bullets: 20}
  sound: wpnup
  message: The minigun
states:
  idle: {sprite: MGUN, frames: A}
