version: 1
number: 7
monster: true
health: {points: 3000}
body: {radius: 128, height: 100, mass: 1000}
velocity: {}
hunter: {step: 12, caution: 0.5}
flinch: {chance: 0.16}
blood: blood
murmur: dmact
blast_proof: {}
states:
  idle: {sprite: SPID, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: spisit, loud: true, next: chase}
  chase:
    - {frames: A, ticks: 3, action: chase, sound: metal}
    - {frames: ABB, ticks: 3, action: chase}
    - {frames: C, ticks: 3, action: chase, sound: metal}
    - {frames: CDD, ticks: 3, action: chase}
    - {frames: E, ticks: 3, action: chase, sound: metal}
    - {frames: EFF, ticks: 3, action: chase, next: chase}
  attack: {frames: A, ticks: 20, glow: true, action: face, next: burst}
  burst:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 96, height: 56}
    - {frames: GH, ticks: 4, glow: true, action: hitscan, damage: 1d5*3, count: 3, spread: 22, actor: puff, sound: shotgn}
    - {frames: H, ticks: 1, glow: true, action: keep_firing, chance: 0.04, next: burst}
  pain:
    - {frames: I, ticks: 3}
    - {frames: I, ticks: 3, sound: dmpain, next: chase}
  die:
    - {frames: J, ticks: 20, sound: spidth, loud: true}
    - {frames: KLMNOPQRS, ticks: 10}
