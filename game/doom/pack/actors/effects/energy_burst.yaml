version: 1
sprite: {additive: true}
states:
  fade: {sprite: BFE2, frames: ABCD, ticks: 8, glow: true, next: gone}
