version: 1
number: 66
monster: true
health: {points: 300}
body: {radius: 20, height: 56, mass: 500}
velocity: {}
hunter: {step: 10, nearest: 260, caution: 0.5}
flinch: {chance: 0.39}
blood: blood
murmur: skeact
states:
  idle: {sprite: SKEL, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: skesit, next: chase}
  chase: {frames: AABBCCDDEEFF, ticks: 2, action: chase, next: chase}
  melee:
    - {frames: G, ticks: 6, action: face, sound: skeswg}
    - {frames: H, ticks: 6, action: face}
    - {frames: I, ticks: 6, action: melee, damage: 1d10*6, hit_sound: skepch, next: chase}
  attack:
    - {frames: J, ticks: 10, glow: true, action: face}
    - {frames: K, ticks: 10, action: launch, actor: {seeker: 1, dumb_seeker: 1}, height: 48}
    - {frames: K, ticks: 10, action: face, next: chase}
  pain:
    - {frames: L, ticks: 5}
    - {frames: L, ticks: 5, sound: popain, next: chase}
  die:
    - {frames: LM, ticks: 7}
    - {frames: N, ticks: 7, sound: skedth}
    - {frames: OPQ, ticks: 7}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: QPONML, ticks: 5, next: chase}
