version: 1
number: 53
hangs: true
body: {radius: 16, height: 52}
states:
  idle: {sprite: GOR5, frames: A}
