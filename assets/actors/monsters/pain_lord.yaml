version: 1
number: 3003
monster: true
body: {radius: 24, height: 64}
states:
  idle: {sprite: BOSS, frames: AB, ticks: 10, next: idle}
