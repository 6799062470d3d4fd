version: 1
number: 78
hangs: true
body: {radius: 16, height: 64}
states:
  idle: {sprite: HDB6, frames: A}
