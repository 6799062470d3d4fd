version: 1
number: 2019
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  armor: 200
  absorbs: 0.5
  message: Heavy armour
states:
  idle: {sprite: ARM2, frames: A, ticks: 6, next: flash}
  flash: {sprite: ARM2, frames: B, ticks: 6, next: idle, glow: true}
