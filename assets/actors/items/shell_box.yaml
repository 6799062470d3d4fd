version: 1
number: 2049
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SBOX, frames: A}
