version: 1
number: 50
hangs: true
body: {radius: 16, height: 84}
states:
  idle: {sprite: GOR2, frames: A}
