version: 1
number: 2028
body: {radius: 16, height: 48}
states:
  idle: {sprite: COLU, frames: A, glow: true}
