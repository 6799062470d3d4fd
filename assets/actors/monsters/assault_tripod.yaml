version: 1
number: 16
monster: true
body: {radius: 40, height: 110}
states:
  idle: {sprite: CYBR, frames: AB, ticks: 10, next: idle}
