version: 1
number: 59
hangs: true
body: {radius: 20, height: 84, solid: false}
states:
  idle: {sprite: GOR2, frames: A}
