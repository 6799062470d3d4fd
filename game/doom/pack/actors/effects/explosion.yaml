version: 1
states:
  burst:
    - {sprite: MISL, frames: B, ticks: 10, glow: true, sound: barexp}
    - {frames: CD, ticks: 10, glow: true, next: gone}
