version: 1
number: 2015
body: {radius: 8, height: 16, solid: false}
counts: true
velocity: {}
gives:
  armor: 1
  armor_limit: 200
  absorbs: 0.3334
  always: true
  message: A scrap of armour
states:
  idle: {sprite: BON2, frames: ABCDCB, ticks: 6, next: idle}
