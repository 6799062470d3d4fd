version: 1
projectile: {speed: 875, radius: 13}
damage: 1d8*5
point_light: {color: [0.15, 0.25, 0.7], radius: 112, effect: true}
leaves_mark: {pose: scorchA, scale: 0.25, translucency: 0.3}
states:
  fly: {sprite: PLSS, frames: AB, ticks: 6, glow: true, next: fly}
  die:
    - {sprite: PLSE, frames: A, ticks: 4, glow: true, sound: firxpl}
    - {frames: BCDE, ticks: 4, glow: true, next: gone}
