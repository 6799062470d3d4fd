version: 1
number: 9
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: SPOS, frames: AB, ticks: 10, next: idle}
