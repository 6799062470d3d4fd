version: 1
number: 75
hangs: true
body: {radius: 16, height: 64}
states:
  idle: {sprite: HDB3, frames: A}
