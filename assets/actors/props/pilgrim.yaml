version: 1
body: {radius: 16, height: 56}
states:
  idle: {sprite: pilgrim, frames: A}
