version: 1
number: 2047
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {cells: 20}
  message: An energy cell
states:
  idle: {sprite: CELL, frames: A}
