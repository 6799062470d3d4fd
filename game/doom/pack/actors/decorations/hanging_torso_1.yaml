version: 1
number: 73
hangs: true
body: {radius: 16, height: 88}
states:
  idle: {sprite: HDB1, frames: A}
