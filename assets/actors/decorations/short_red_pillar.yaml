version: 1
number: 33
body: {radius: 16, height: 43}
states:
  idle: {sprite: COL4, frames: A}
