version: 1
number: 2014
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  health: 1
  health_limit: 200
  always: true
  message: A sip of health
states:
  idle: {sprite: BON1, frames: ABCDCB, ticks: 6, next: idle}
