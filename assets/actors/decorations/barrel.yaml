version: 1
number: 2035
body: {radius: 10, height: 42}
states:
  idle: {sprite: BAR1, frames: AB, ticks: 6, next: idle}
