version: 1
number: 68
monster: true
body: {radius: 64, height: 64}
states:
  idle: {sprite: BSPI, frames: AB, ticks: 10, next: idle}
