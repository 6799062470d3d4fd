version: 1
number: 3001
monster: true
body: {radius: 20, height: 56}
states:
  idle: {sprite: TROO, frames: AB, ticks: 10, next: idle}
