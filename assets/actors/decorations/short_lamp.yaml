version: 1
number: 86
body: {radius: 16, height: 57}
states:
  idle: {sprite: TLP2, frames: ABCD, ticks: 4, next: idle, glow: true}
