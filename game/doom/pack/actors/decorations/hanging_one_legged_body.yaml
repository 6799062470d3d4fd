version: 1
number: 51
hangs: true
body: {radius: 16, height: 84}
states:
  idle: {sprite: GOR3, frames: A}
