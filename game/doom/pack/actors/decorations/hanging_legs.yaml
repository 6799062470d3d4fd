version: 1
number: 52
hangs: true
body: {radius: 16, height: 68}
states:
  idle: {sprite: GOR4, frames: A}
