version: 1
body: {radius: 16, height: 56}
velocity: {}
camera: {height: 41}
gait: {}
states:
  idle: {sprite: PLAY, frames: A}
  walk: {sprite: PLAY, frames: ABCD, ticks: 4, next: walk}
