# A serpentipede that answers pain by appearing beside its enemy.
version: 1
monster: true
health: {points: 90}
body: {radius: 20, height: 56}
velocity: {}
hunter: {step: 9}
flinch: {chance: 0.8}
blood: blood
point_light: {color: [0.5, 0.2, 1], radius: 120, height: 40}
states:
  idle: {sprite: TROO@violet, frames: AB, ticks: 10, action: look, next: idle}
  chase: {frames: AABBCCDD, ticks: 3, action: chase, next: chase}
  attack:
    - {frames: EF, ticks: 8, action: face}
    - {frames: G, ticks: 6, action: melee, damage: 3d8, hit_sound: claw, actor: fireball,
       next: chase}
  pain:
    - {frames: H, ticks: 4, sound: popain}
    # `blink` is in scripts/blinker.lua. If it finds no room, the chase goes on.
    - {frames: H, ticks: 2, action: blink, distance: 110, branch: {yes: attack}, next: chase}
  die:
    - {frames: I, ticks: 8, sound: bgdth1}
    - {frames: JKLM, ticks: 6}
