version: 1
number: 22
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: HEAD, frames: L}
