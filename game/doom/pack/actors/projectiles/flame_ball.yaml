version: 1
projectile: {speed: 700, radius: 6}
damage: 1d8*8
point_light: {color: [1, 0.55, 0.2], radius: 176, effect: true}
leaves_mark: {pose: scorchA, scale: 0.5, translucency: 0.3}
states:
  start: {ticks: 0, sound: firsht, next: fly}
  fly: {sprite: MANF, frames: AB, ticks: 4, glow: true, next: fly}
  die:
    - {sprite: MISL, frames: B, ticks: 8, glow: true, sound: firxpl}
    - {frames: CD, ticks: 5, glow: true, next: gone}
