version: 1
number: 2007
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {bullets: 10}
  message: Some bullets
states:
  idle: {sprite: CLIP, frames: A}
