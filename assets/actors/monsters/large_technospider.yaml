version: 1
number: 7
monster: true
body: {radius: 128, height: 100}
states:
  idle: {sprite: SPID, frames: AB, ticks: 10, next: idle}
