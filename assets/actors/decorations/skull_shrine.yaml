version: 1
number: 29
body: {radius: 16, height: 48}
states:
  idle: {sprite: POL3, frames: AB, ticks: 6, next: idle, glow: true}
