version: 1
number: 2013
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  health: 100
  health_limit: 200
  always: true
  sound: getpow
  message: A surge of health
states:
  idle: {sprite: SOUL, frames: ABCDCB, ticks: 6, next: idle, glow: true}
