version: 1
number: 2014
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BON1, frames: ABCDCB, ticks: 6, next: idle}
