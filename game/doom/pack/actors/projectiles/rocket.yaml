version: 1
projectile: {speed: 700, radius: 11}
damage: 1d8*20
point_light: {color: [1, 0.55, 0.2], radius: 208, effect: true}
leaves_mark: {pose: scorchA}
states:
  start: {ticks: 0, sound: rlaunc, next: fly}
  fly: {sprite: MISL, frames: A, ticks: 1, glow: true, next: fly}
  die:
    - {frames: B, ticks: 8, glow: true, action: explode, damage: 128, sound: barexp}
    - {frames: CD, ticks: 5, glow: true, next: gone}
