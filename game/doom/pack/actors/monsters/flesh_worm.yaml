version: 1
number: 3002
monster: true
health: {points: 150}
body: {radius: 30, height: 56, mass: 400}
velocity: {}
hunter: {step: 10}
flinch: {chance: 0.7}
blood: blood
murmur: dmact
hurries: true
states:
  idle: {sprite: SARG, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: sgtsit, next: chase}
  chase: {frames: AABBCCDD, ticks: 2, action: chase, next: chase}
  melee:
    - {frames: E, ticks: 8, action: face, sound: sgtatk}
    - {frames: F, ticks: 8, action: face}
    - {frames: G, ticks: 8, action: melee, damage: 1d10*4, next: chase}
  pain:
    - {frames: H, ticks: 2}
    - {frames: H, ticks: 2, sound: dmpain, next: chase}
  die:
    - {frames: I, ticks: 8}
    - {frames: J, ticks: 8, sound: sgtdth}
    - {frames: KLMN, ticks: 4}
  rise:
    - {ticks: 0, sound: slop}
    - {frames: NMLKJI, ticks: 5, next: chase}
