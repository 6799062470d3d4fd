version: 1
body: {radius: 8, height: 176}
states:
  idle: {sprite: cypress, frames: A}
