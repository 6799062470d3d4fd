version: 1
point_light: {color: [0.3, 1, 0.3], radius: 176, height: 32, effect: true}
states:
  fade: {sprite: TFOG, frames: ABABCDEFGHIJ, ticks: 6, glow: true, next: gone}
