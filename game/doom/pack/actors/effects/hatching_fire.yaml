version: 1
point_light: {color: [1, 0.55, 0.2], radius: 192, height: 32, effect: true}
states:
  burn: {sprite: FIRE, frames: ABCDEFGH, ticks: 4, glow: true, next: gone}
