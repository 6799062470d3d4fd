version: 1
number: 3005
monster: true
body: {radius: 31, height: 56}
states:
  idle: {sprite: HEAD, frames: A}
