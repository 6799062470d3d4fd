version: 1
number: 36
body: {radius: 16, height: 49}
velocity: {}
states:
  idle: {sprite: COL5, frames: AB, ticks: 14, next: idle}
