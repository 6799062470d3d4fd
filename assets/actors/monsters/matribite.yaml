version: 1
number: 71
monster: true
body: {radius: 31, height: 56}
states:
  idle: {sprite: PAIN, frames: A}
