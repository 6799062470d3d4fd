version: 1
number: 67
monster: true
body: {radius: 48, height: 64}
states:
  idle: {sprite: FATT, frames: AB, ticks: 15, next: idle}
