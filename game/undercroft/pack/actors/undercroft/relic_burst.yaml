version: 1
sprite: {additive: true, scale: 1.4}
point_light: {color: [1.3, 0.7, 0.25], radius: 224, effect: true}
states:
  burst:
    - {sprite: MISL, frames: B, ticks: 6, glow: true, sound: barexp}
    - {frames: CD, ticks: 5, glow: true, next: gone}
