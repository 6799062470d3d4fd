version: 1
number: 20
body: {radius: 8, height: 8, solid: false}
velocity: {}
states:
  idle: {sprite: TROO, frames: M}
