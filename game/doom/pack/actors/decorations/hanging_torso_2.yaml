version: 1
number: 74
hangs: true
body: {radius: 16, height: 88}
states:
  idle: {sprite: HDB2, frames: A}
