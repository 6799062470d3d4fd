version: 1
number: 83
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  health: 200
  health_limit: 200
  armor: 200
  absorbs: 0.5
  always: true
  sound: getpow
  message: Full health and armour
states:
  idle: {sprite: MEGA, frames: ABCD, ticks: 6, next: idle, glow: true}
