version: 1
number: 69
monster: true
body: {radius: 24, height: 64}
states:
  idle: {sprite: BOS2, frames: AB, ticks: 10, next: idle}
