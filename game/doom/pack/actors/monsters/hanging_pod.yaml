version: 1
number: 72
monster: true
hangs: true
health: {points: 100}
body: {radius: 16, height: 72}
flinch: {}
blood: blood
states:
  idle: {sprite: KEEN, frames: A}
  pain:
    - {frames: M, ticks: 4}
    - {frames: M, ticks: 8, sound: keenpn, next: idle}
  die:
    - {frames: AB, ticks: 6}
    - {frames: C, ticks: 6, sound: keendt}
    - {frames: DEFGHIJKL, ticks: 6}
