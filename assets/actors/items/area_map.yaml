version: 1
number: 2026
body: {radius: 20, height: 16, solid: false}
states:
  idle: {sprite: PMAP, frames: ABCDCB, ticks: 6, next: idle, glow: true}
