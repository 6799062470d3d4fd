version: 1
number: 3004
monster: true
health: {points: 20}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.78}
blood: blood
murmur: posact
drops: bullets
states:
  idle: {sprite: POSS, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: [posit1, posit2, posit3], next: chase}
  chase: {frames: AABBCCDD, ticks: 4, action: chase, next: chase}
  attack:
    - {frames: E, ticks: 10, action: face}
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 24, height: 36}
    - {frames: F, ticks: 8, action: hitscan, damage: 1d5*3, spread: 22, actor: puff, sound: pistol}
    - {frames: E, ticks: 8, next: chase}
  pain:
    - {frames: G, ticks: 3}
    - {frames: G, ticks: 3, sound: popain, next: chase}
  die:
    - {frames: H, ticks: 5}
    - {frames: I, ticks: 5, sound: [podth1, podth2, podth3]}
    - {frames: JKL, ticks: 5}
  gib:
    - {frames: M, ticks: 5}
    - {frames: N, ticks: 5, sound: slop}
    - {frames: OPQRSTU, ticks: 5}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: KJIH, ticks: 5, next: chase}
