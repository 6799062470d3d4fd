version: 1
number: 65
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: CPOS, frames: AB, ticks: 10, next: idle}
