version: 1
sprite: {additive: true, scale: 0.8}
states:
  crackle: {sprite: PLSE, frames: ABCDE, ticks: 2, glow: true, next: gone}
