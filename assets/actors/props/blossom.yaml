version: 1
body: {radius: 8, height: 116}
states:
  idle: {sprite: blossom, frames: A}
