# What a necromancer lights before its victim.
version: 1
sprite: {translucency: 0.3}
point_light: {color: [1, 0.55, 0.2], radius: 192, height: 32, effect: true}
states:
  burn:
    - {sprite: FIRE, frames: A, ticks: 2, glow: true, sound: flamst}
    - {frames: BAB, ticks: 2, glow: true}
    - {frames: C, ticks: 2, glow: true, sound: flame}
    - {frames: BCBCDCDCDEDE, ticks: 2, glow: true}
    - {frames: D, ticks: 2, glow: true, sound: flame}
    - {frames: EFEFEFGHGHGH, ticks: 2, glow: true, next: gone}
