version: 1
number: 72
monster: true
hangs: true
body: {radius: 16, height: 72}
states:
  idle: {sprite: KEEN, frames: A}
