version: 1
number: 62
hangs: true
body: {radius: 20, height: 52, solid: false}
states:
  idle: {sprite: GOR5, frames: A}
