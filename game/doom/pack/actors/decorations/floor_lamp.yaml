version: 1
number: 2028
body: {radius: 16, height: 48}
velocity: {}
point_light: {color: [0.4, 0.38, 0.3], radius: 160, height: 44, effect: true}
states:
  idle: {sprite: COLU, frames: A, glow: true}
