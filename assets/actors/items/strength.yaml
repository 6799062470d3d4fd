version: 1
number: 2023
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: PSTR, frames: A, glow: true}
