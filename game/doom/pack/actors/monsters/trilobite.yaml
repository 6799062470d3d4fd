version: 1
number: 3005
monster: true
health: {points: 400}
body: {radius: 31, height: 56, mass: 400, gravity: 0, flies: true}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.5}
blood: blood
murmur: dmact
states:
  idle: {sprite: HEAD, frames: A, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: cacsit, next: chase}
  chase: {frames: A, ticks: 3, action: chase, next: chase}
  attack:
    - {frames: BC, ticks: 5, action: face}
    - {frames: D, ticks: 5, glow: true, action: melee, damage: 1d6*10, actor: lightning_ball, next: chase}
  pain:
    - {frames: E, ticks: 3}
    - {frames: E, ticks: 3, sound: dmpain}
    - {frames: F, ticks: 6, next: chase}
  die:
    - {frames: G, ticks: 8}
    - {frames: H, ticks: 8, sound: cacdth}
    - {frames: IJKL, ticks: 8}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: LKJIHG, ticks: 8, next: chase}
