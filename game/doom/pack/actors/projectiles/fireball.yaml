version: 1
projectile: {speed: 350, radius: 6}
damage: 1d8*3
point_light: {color: [1, 0.55, 0.2], radius: 160, effect: true}
hurries: true
leaves_mark: {pose: scorchA, scale: 0.5, translucency: 0.3}
states:
  start: {ticks: 0, sound: firsht, next: fly}
  fly: {sprite: BAL1, frames: AB, ticks: 4, glow: true, next: fly}
  die:
    - {frames: C, ticks: 6, glow: true, sound: firxpl}
    - {frames: DE, ticks: 6, glow: true, next: gone}
