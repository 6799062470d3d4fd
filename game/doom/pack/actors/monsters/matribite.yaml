version: 1
number: 71
monster: true
health: {points: 400}
body: {radius: 31, height: 56, mass: 400, gravity: 0, flies: true}
velocity: {}
hunter: {step: 8}
flinch: {chance: 0.5}
blood: blood
murmur: dmact
states:
  idle: {sprite: PAIN, frames: A, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: pesit, next: chase}
  chase: {frames: AABBCC, ticks: 3, action: chase, next: chase}
  attack:
    - {frames: DE, ticks: 5, action: face}
    - {frames: F, ticks: 5, glow: true, action: face}
    - {ticks: 0, action: summon, actor: hatchling, next: chase}
  pain:
    - {frames: G, ticks: 6}
    - {frames: G, ticks: 6, sound: pepain, next: chase}
  die:
    - {frames: H, ticks: 8, glow: true}
    - {frames: I, ticks: 8, glow: true, sound: pedth}
    - {frames: JK, ticks: 8, glow: true}
    - {ticks: 0, action: summon, actor: hatchling, angle: 90}
    - {ticks: 0, action: summon, actor: hatchling, angle: 180}
    - {ticks: 0, action: summon, actor: hatchling, angle: 270}
    - {frames: LM, ticks: 8, glow: true, next: gone}
