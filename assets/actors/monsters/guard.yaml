version: 1
number: 84
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: SSWV, frames: AB, ticks: 10, next: idle}
