version: 1
number: 2015
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: BON2, frames: ABCDCB, ticks: 6, next: idle}
