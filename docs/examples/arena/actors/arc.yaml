# One piece of a bolt of lightning.
version: 1
sprite: {scale: 0.45, additive: true, centered: true}
states:
  crackle: {sprite: PLSS, frames: AB, ticks: 3, glow: true, next: gone}
