version: 1
number: 3004
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: POSS, frames: AB, ticks: 10, next: idle}
