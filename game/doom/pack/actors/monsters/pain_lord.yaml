version: 1
number: 3003
monster: true
health: {points: 1000}
body: {radius: 24, height: 64, mass: 1000}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.2}
blood: blood
murmur: dmact
states:
  idle: {sprite: BOSS, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: brssit, next: chase}
  chase: {frames: AABBCCDD, ticks: 3, action: chase, next: chase}
  melee: {ticks: 0, next: attack}
  attack:
    - {frames: EF, ticks: 8, action: face}
    - {frames: G, ticks: 8, action: melee, damage: 1d8*10, hit_sound: claw, actor: green_ball, next: chase}
  pain:
    - {frames: H, ticks: 2}
    - {frames: H, ticks: 2, sound: dmpain, next: chase}
  die:
    - {frames: I, ticks: 8}
    - {frames: J, ticks: 8, sound: brsdth}
    - {frames: KLMNO, ticks: 8}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: ONMLKJI, ticks: 8, next: chase}
