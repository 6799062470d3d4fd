version: 1
number: 29
body: {radius: 16, height: 48}
velocity: {}
point_light: {color: [0.5, 0.3, 0.12], radius: 96, height: 40, effect: true}
states:
  idle: {sprite: POL3, frames: AB, ticks: 6, next: idle, glow: true}
