# What a volatile elite leaves: a second in which to get away.
version: 1
body: {radius: 8, height: 24, solid: false}
point_light: {color: [1.6, 1.1, 0.2], radius: 224, height: 24, effect: true}
states:
  swell:
    - {sprite: MANF, frames: A, ticks: 5, glow: true, sound: flamst}
    - {frames: BABABAB, ticks: 5, glow: true}
    - {sprite: MISL, frames: B, ticks: 8, glow: true, action: explode, damage: 60, range: 176, sound: barexp}
    - {frames: CD, ticks: 5, glow: true, next: gone}
