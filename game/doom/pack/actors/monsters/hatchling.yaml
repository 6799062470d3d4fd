version: 1
number: 3006
monster: true
health: {points: 100}
body: {radius: 16, height: 56, mass: 50, gravity: 0, flies: true}
velocity: {}
hunter: {step: 8, caution: 0.5}
flinch: {chance: 1}
blood: blood
counts: false
murmur: dmact
point_light: {color: [0.8, 0.4, 0.1], radius: 112, height: 32, effect: true}
states:
  idle: {sprite: SKUL, frames: AB, ticks: 10, action: look, glow: true, next: idle}
  chase: {frames: AB, ticks: 6, glow: true, action: chase, next: chase}
  attack: {frames: C, ticks: 10, glow: true, action: face, next: charge}
  charge: {frames: D, ticks: 4, glow: true, action: charge, damage: 1d8*3, sound: sklatk, next: fly}
  fly: {frames: CD, ticks: 4, glow: true, next: fly}
  pain:
    - {frames: E, ticks: 3, glow: true}
    - {frames: E, ticks: 3, glow: true, sound: dmpain, next: chase}
  die:
    - {frames: F, ticks: 6, glow: true}
    - {frames: G, ticks: 6, glow: true, sound: firxpl}
    - {frames: HI, ticks: 6, glow: true}
    - {frames: JK, ticks: 6, next: gone}
