version: 1
number: 3006
monster: true
body: {radius: 16, height: 56}
states:
  idle: {sprite: SKUL, frames: AB, ticks: 10, next: idle, glow: true}
