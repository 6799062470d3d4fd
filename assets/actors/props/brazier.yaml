version: 1
body: {radius: 12, height: 40}
states:
  idle: {sprite: brazier, frames: A, glow: true}
