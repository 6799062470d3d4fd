version: 1
number: 67
monster: true
health: {points: 600}
body: {radius: 48, height: 64, mass: 1000}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.31}
blood: blood
murmur: posact
states:
  idle: {sprite: FATT, frames: AB, ticks: 15, action: look, next: idle}
  wake: {ticks: 0, sound: mansit, next: chase}
  chase: {frames: AABBCCDDEEFF, ticks: 4, action: chase, next: chase}
  attack:
    - {frames: G, ticks: 20, action: face, sound: manatk}
    - {ticks: 0, action: launch, actor: flame_ball}
    - {frames: H, ticks: 10, glow: true, action: launch, actor: flame_ball, angle: 11}
    - {frames: IG, ticks: 5, action: face}
    - {ticks: 0, action: launch, actor: flame_ball}
    - {frames: H, ticks: 10, glow: true, action: launch, actor: flame_ball, angle: -22}
    - {frames: IG, ticks: 5, action: face}
    - {ticks: 0, action: launch, actor: flame_ball, angle: -6}
    - {frames: H, ticks: 10, glow: true, action: launch, actor: flame_ball, angle: 6}
    - {frames: IG, ticks: 5, action: face, next: chase}
  pain:
    - {frames: J, ticks: 3}
    - {frames: J, ticks: 3, sound: mnpain, next: chase}
  die:
    - {frames: K, ticks: 6}
    - {frames: L, ticks: 6, sound: mandth}
    - {frames: MNOPQRST, ticks: 6}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: RQPONMLK, ticks: 5, next: chase}
