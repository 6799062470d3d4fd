version: 1
number: 64
monster: true
health: {points: 700}
body: {radius: 20, height: 56, mass: 500}
velocity: {}
hunter: {step: 15, farthest: 1088, aloof: true}
flinch: {chance: 0.04}
blood: blood
murmur: vilact
states:
  idle: {sprite: VILE, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: vilsit, next: chase}
  chase: {frames: AABBCCDDEEFF, ticks: 2, action: revive, next: chase}
  attack:
    - {frames: G, ticks: 10, glow: true, action: face, sound: vilatk}
    - {frames: G, ticks: 8, glow: true, action: spawn, actor: pyre, on_target: true, range: 24}
    - {frames: HIJKLMN, ticks: 8, glow: true, action: face}
    - {frames: O, ticks: 8, glow: true, action: immolate, damage: 20, hit_sound: barexp}
    - {frames: P, ticks: 20, glow: true, next: chase}
  heal: {frames: '[\]', ticks: 10, glow: true, next: chase}
  pain:
    - {frames: Q, ticks: 5}
    - {frames: Q, ticks: 5, sound: vipain, next: chase}
  die:
    - {frames: Q, ticks: 7}
    - {frames: R, ticks: 7, sound: vildth}
    - {frames: STUVW, ticks: 7}
    - {frames: XYZ, ticks: 5}
