version: 1
projectile: {speed: 350, radius: 6}
damage: 1d8*5
point_light: {color: [0.9, 0.35, 0.6], radius: 160, effect: true}
hurries: true
leaves_mark: {pose: scorchA, scale: 0.5, translucency: 0.3}
states:
  start: {ticks: 0, sound: firsht, next: fly}
  fly: {sprite: BAL2, frames: AB, ticks: 4, glow: true, next: fly}
  die:
    - {frames: C, ticks: 6, glow: true, sound: firxpl}
    - {frames: DE, ticks: 6, glow: true, next: gone}
