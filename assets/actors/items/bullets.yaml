version: 1
number: 2007
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: CLIP, frames: A}
