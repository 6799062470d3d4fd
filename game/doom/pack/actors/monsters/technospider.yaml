version: 1
number: 68
monster: true
health: {points: 500}
body: {radius: 64, height: 64, mass: 600}
velocity: {}
hunter: {step: 12}
flinch: {chance: 0.5}
blood: blood
murmur: bspact
states:
  idle: {sprite: BSPI, frames: AB, ticks: 10, action: look, next: idle}
  wake: {frames: A, ticks: 20, sound: bspsit, next: chase}
  chase:
    - {frames: A, ticks: 3, action: chase, sound: bspwlk}
    - {frames: ABBCC, ticks: 3, action: chase}
    - {frames: D, ticks: 3, action: chase, sound: bspwlk}
    - {frames: DEEFF, ticks: 3, action: chase, next: chase}
  attack: {frames: A, ticks: 20, glow: true, action: face, next: burst}
  burst:
    - {frames: G, ticks: 4, glow: true, action: launch, actor: spider_bolt}
    - {frames: H, ticks: 4, glow: true}
    - {frames: H, ticks: 1, glow: true, action: keep_firing, chance: 0.04, next: burst}
  pain:
    - {frames: I, ticks: 3}
    - {frames: I, ticks: 3, sound: dmpain, next: chase}
  die:
    - {frames: J, ticks: 20, sound: bspdth}
    - {frames: KLMNOP, ticks: 7}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: PONMLKJ, ticks: 5, next: chase}
