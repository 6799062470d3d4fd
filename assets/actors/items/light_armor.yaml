version: 1
number: 2018
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: ARM1, frames: A, ticks: 6, next: flash}
  flash: {sprite: ARM1, frames: B, ticks: 7, next: idle, glow: true}
