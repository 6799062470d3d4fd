version: 1
number: 86
body: {radius: 16, height: 57}
velocity: {}
point_light: {color: [0.3, 0.35, 0.45], radius: 160, height: 52, effect: true}
states:
  idle: {sprite: TLP2, frames: ABCD, ticks: 4, next: idle, glow: true}
