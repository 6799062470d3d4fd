version: 1
number: 65
monster: true
health: {points: 70}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.66}
blood: blood
murmur: posact
drops: minigun
states:
  idle: {sprite: CPOS, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: [posit1, posit2, posit3], next: chase}
  chase: {frames: AABBCCDD, ticks: 3, action: chase, next: chase}
  attack: {frames: E, ticks: 10, action: face, next: burst}
  burst:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 24, height: 36}
    - {frames: FE, ticks: 4, glow: true, action: hitscan, damage: 1d5*3, spread: 22, actor: puff, sound: shotgn}
    - {frames: F, ticks: 1, action: keep_firing, chance: 0.16, next: burst}
  pain:
    - {frames: G, ticks: 3}
    - {frames: G, ticks: 3, sound: popain, next: chase}
  die:
    - {frames: H, ticks: 5}
    - {frames: I, ticks: 5, sound: [podth1, podth2, podth3]}
    - {frames: JKLMN, ticks: 5}
  gib:
    - {frames: O, ticks: 5}
    - {frames: P, ticks: 5, sound: slop}
    - {frames: QRST, ticks: 5}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: NMLKJIH, ticks: 5, next: chase}
