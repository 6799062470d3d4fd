version: 1
number: 61
hangs: true
body: {radius: 20, height: 52, solid: false}
states:
  idle: {sprite: GOR3, frames: A}
