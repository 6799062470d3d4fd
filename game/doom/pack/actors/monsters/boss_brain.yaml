version: 1
number: 88
health: {points: 250}
body: {radius: 16, height: 64}
flinch: {}
blood: blood
states:
  idle: {sprite: BBRN, frames: A}
  pain: {frames: B, ticks: 36, sound: bospn, loud: true, next: idle}
  die:
    - {ticks: 0, sound: bosdth, loud: true}
    - {frames: AAAAAAAAAAAA, ticks: 10, action: spawn, actor: explosion, count: 6, range: 256, height: 96, scatter: 320}
    - {frames: A, action: exit}
