version: 1
number: 2018
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  armor: 100
  absorbs: 0.3334
  message: Light armour
states:
  idle: {sprite: ARM1, frames: A, ticks: 6, next: flash}
  flash: {sprite: ARM1, frames: B, ticks: 7, next: idle, glow: true}
