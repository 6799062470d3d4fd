version: 1
number: 65
body: {radius: 20, height: 56}
states:
  idle: {sprite: CPOS, frames: AB, ticks: 10, next: idle}
