version: 1
number: 3002
monster: true
body: {radius: 30, height: 56}
states:
  idle: {sprite: SARG, frames: AB, ticks: 10, next: idle}
