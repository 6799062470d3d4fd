version: 1
number: 2013
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: SOUL, frames: ABCDCB, ticks: 6, next: idle, glow: true}
