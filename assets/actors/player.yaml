version: 1
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
states:
  idle: {sprite: PLAY, frames: A}
