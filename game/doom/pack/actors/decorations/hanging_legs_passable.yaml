version: 1
number: 60
hangs: true
body: {radius: 20, height: 68, solid: false}
states:
  idle: {sprite: GOR4, frames: A}
