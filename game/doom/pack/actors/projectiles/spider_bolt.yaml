version: 1
projectile: {speed: 875, radius: 13}
damage: 1d8*5
point_light: {color: [0.5, 0.7, 0.15], radius: 112, effect: true}
leaves_mark: {pose: scorchA, scale: 0.25, translucency: 0.3}
states:
  start: {ticks: 0, sound: plasma, next: fly}
  fly: {sprite: APLS, frames: AB, ticks: 5, glow: true, next: fly}
  die:
    - {sprite: APBX, frames: A, ticks: 5, glow: true, sound: firxpl}
    - {frames: BCDE, ticks: 5, glow: true, next: gone}
