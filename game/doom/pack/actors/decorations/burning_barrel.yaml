version: 1
number: 70
body: {radius: 16, height: 32}
velocity: {}
point_light: {color: [0.5, 0.3, 0.12], radius: 160, height: 44, effect: true}
states:
  idle: {sprite: FCAN, frames: ABC, ticks: 4, next: idle, glow: true}
