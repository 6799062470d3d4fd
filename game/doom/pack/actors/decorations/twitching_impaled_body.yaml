version: 1
number: 26
body: {radius: 16, height: 66}
velocity: {}
states:
  idle: {sprite: POL6, frames: A, ticks: 6, next: twitch}
  twitch: {sprite: POL6, frames: B, ticks: 8, next: idle}
