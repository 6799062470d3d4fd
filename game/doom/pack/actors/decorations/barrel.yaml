version: 1
number: 2035
health: {points: 20}
body: {radius: 10, height: 42}
velocity: {}
leaves_mark: {pose: scorchA, scale: 1.5}
states:
  idle: {sprite: BAR1, frames: AB, ticks: 6, next: idle}
  die:
    - {sprite: BEXP, frames: A, ticks: 5, glow: true}
    - {frames: B, ticks: 5, glow: true, sound: barexp}
    - {ticks: 0, action: spawn, actor: blast_light, height: 24}
    - {frames: C, ticks: 5, glow: true}
    - {frames: D, ticks: 10, glow: true, action: explode, damage: 128}
    - {frames: E, ticks: 10, glow: true, next: gone}
