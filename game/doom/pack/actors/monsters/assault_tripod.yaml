version: 1
number: 16
monster: true
health: {points: 4000}
body: {radius: 40, height: 110, mass: 1000}
velocity: {}
hunter: {step: 16, caution: 0.5, least_chance: 0.37}
flinch: {chance: 0.08}
blood: blood
murmur: dmact
blast_proof: {}
states:
  idle: {sprite: CYBR, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: cybsit, loud: true, next: chase}
  chase:
    - {frames: A, ticks: 3, action: chase, sound: hoof}
    - {frames: ABBCC, ticks: 3, action: chase}
    - {frames: D, ticks: 3, action: chase, sound: metal}
    - {frames: D, ticks: 3, action: chase, next: chase}
  attack:
    - {frames: E, ticks: 6, action: face}
    - {frames: F, ticks: 12, action: launch, actor: rocket}
    - {frames: E, ticks: 12, action: face}
    - {frames: F, ticks: 12, action: launch, actor: rocket}
    - {frames: E, ticks: 12, action: face}
    - {frames: F, ticks: 12, action: launch, actor: rocket, next: chase}
  pain: {frames: G, ticks: 10, sound: dmpain, next: chase}
  die:
    - {frames: H, ticks: 10}
    - {frames: I, ticks: 10, sound: cybdth, loud: true}
    - {frames: JKLMNOP, ticks: 10}
