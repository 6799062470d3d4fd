version: 1
number: 71
body: {radius: 31, height: 56}
states:
  idle: {sprite: PAIN, frames: A}
