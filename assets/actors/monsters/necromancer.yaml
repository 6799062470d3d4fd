version: 1
number: 64
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: VILE, frames: AB, ticks: 10, next: idle}
