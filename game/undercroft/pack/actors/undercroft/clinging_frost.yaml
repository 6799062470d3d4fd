version: 1
sprite: {additive: true, scale: 1.3}
states:
  freeze: {sprite: IFOG, frames: ABCBCBCBCBCBCDE, ticks: 7, glow: true, next: gone}
