version: 1
number: 84
monster: true
health: {points: 50}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.66}
blood: blood
murmur: posact
drops: bullets
states:
  idle: {sprite: SSWV, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: sssit, next: chase}
  chase: {frames: AABBCCDD, ticks: 3, action: chase, next: chase}
  attack: {frames: E, ticks: 10, action: face, next: burst}
  burst:
    - {frames: F, ticks: 10, action: face}
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 24, height: 36}
    - {frames: G, ticks: 4, glow: true, action: hitscan, damage: 1d5*3, spread: 22, actor: puff, sound: shotgn}
    - {frames: F, ticks: 6, action: face}
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 24, height: 36}
    - {frames: G, ticks: 4, glow: true, action: hitscan, damage: 1d5*3, spread: 22, actor: puff, sound: shotgn}
    - {frames: F, ticks: 1, action: keep_firing, chance: 0.16, next: burst}
  pain:
    - {frames: H, ticks: 3}
    - {frames: H, ticks: 3, sound: popain, next: chase}
  die:
    - {frames: I, ticks: 5}
    - {frames: J, ticks: 5, sound: ssdth}
    - {frames: KLM, ticks: 5}
  gib:
    - {frames: N, ticks: 5}
    - {frames: O, ticks: 5, sound: slop}
    - {frames: PQRSTUV, ticks: 5}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: MLKJI, ticks: 5, next: chase}
