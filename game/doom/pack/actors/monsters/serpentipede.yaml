version: 1
number: 3001
monster: true
health: {points: 60}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.78}
blood: blood
murmur: bgact
states:
  idle: {sprite: TROO, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: [bgsit1, bgsit2], next: chase}
  chase: {frames: AABBCCDD, ticks: 3, action: chase, next: chase}
  melee: {ticks: 0, next: attack}
  attack:
    - {frames: EF, ticks: 8, action: face}
    - {frames: G, ticks: 6, action: melee, damage: 1d8*3, hit_sound: claw, actor: fireball, next: chase}
  pain:
    - {frames: H, ticks: 2}
    - {frames: H, ticks: 2, sound: popain, next: chase}
  die:
    - {frames: I, ticks: 8}
    - {frames: J, ticks: 8, sound: [bgdth1, bgdth2]}
    - {frames: KLM, ticks: 6}
  gib:
    - {frames: N, ticks: 5}
    - {frames: O, ticks: 5, sound: slop}
    - {frames: PQRSTU, ticks: 5}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: ML, ticks: 8}
    - {frames: KJI, ticks: 6, next: chase}
