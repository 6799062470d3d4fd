version: 1
sprite: {additive: true, scale: 0.8}
point_light: {color: [1, 0.5, 0.15], radius: 160, height: 32, effect: true}
states:
  burn:
    - {sprite: FIRE, frames: A, ticks: 3, glow: true, sound: flame}
    - {frames: BCBCDCDEDCDEDCDEDCDEDCDEDEFEFGFGHH, ticks: 3, glow: true, next: gone}
