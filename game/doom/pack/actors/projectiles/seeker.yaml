version: 1
projectile: {speed: 350, radius: 11, homing: 148}
damage: 1d8*10
point_light: {color: [1, 0.55, 0.2], radius: 144, effect: true}
leaves_mark: {pose: scorchA, scale: 0.75}
states:
  start: {ticks: 0, sound: skeatk, next: fly}
  fly:
    - {sprite: FATB, frames: A, ticks: 2, glow: true}
    - {frames: B, ticks: 2, action: spawn, actor: smoke, range: -10, glow: true, next: fly}
  die:
    - {sprite: FBXP, frames: A, ticks: 8, glow: true, sound: barexp}
    - {frames: BC, ticks: 5, glow: true, next: gone}
