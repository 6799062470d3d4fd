version: 1
number: 77
hangs: true
body: {radius: 16, height: 64}
states:
  idle: {sprite: HDB5, frames: A}
