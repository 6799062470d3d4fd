version: 1
number: 76
hangs: true
body: {radius: 16, height: 64}
states:
  idle: {sprite: HDB4, frames: A}
