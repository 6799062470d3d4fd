version: 1
projectile: {speed: 875, radius: 13}
damage: 1d8*100
point_light: {color: [0.4, 1.3, 0.4], radius: 320, effect: true}
leaves_mark: {pose: scorchA, scale: 1.5}
states:
  fly: {sprite: BFS1, frames: AB, ticks: 4, glow: true, next: fly}
  die:
    - {sprite: BFE1, frames: A, ticks: 8, glow: true, sound: rxplod}
    - {frames: B, ticks: 8, glow: true}
    - {frames: C, ticks: 8, glow: true, action: spray, damage: 15d8, actor: energy_burst}
    - {frames: DEF, ticks: 8, glow: true, next: gone}
