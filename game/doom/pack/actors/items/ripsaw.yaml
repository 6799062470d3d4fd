version: 1
number: 2005
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  weapons: [ripsaw]
  sound: wpnup
  message: The ripsaw
states:
  idle: {sprite: CSAW, frames: A}
