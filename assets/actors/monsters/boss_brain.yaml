version: 1
number: 88
body: {radius: 16, height: 16}
states:
  idle: {sprite: BBRN, frames: A}
