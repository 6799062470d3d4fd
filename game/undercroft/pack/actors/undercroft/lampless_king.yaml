# The boss. Each volley is a fan to slip through, two seekers to outrun and a rocket to dodge.
version: 1
monster: true
boss: {title: The Lampless King, servant: trilobite, servants: 4}
health: {points: 10000}
body: {radius: 40, height: 110, mass: 4000}
velocity: {}
hunter: {step: 14, caution: 0.5, least_chance: 0.3, aloof: true}
flinch: {chance: 0.02}
point_light: {color: [1.1, 0.2, 0.9], radius: 320, height: 72}
blood: blood
murmur: dmact
kin: trilobite
states:
  idle: {sprite: CYBR, frames: AB, ticks: 10, action: look, next: idle}
  wake: {ticks: 0, sound: cybsit, loud: true, next: chase}
  chase:
    - {frames: A, ticks: 3, action: chase, sound: hoof}
    - {frames: ABBCC, ticks: 3, action: chase}
    - {frames: D, ticks: 3, action: chase, sound: metal}
    - {frames: D, ticks: 3, action: chase, next: chase}
  attack:
    - {frames: E, ticks: 16, action: face, sound: manatk}
    - {ticks: 0, action: launch, actor: green_ball, angle: -24}
    - {ticks: 0, action: launch, actor: green_ball, angle: -12}
    - {ticks: 0, action: launch, actor: green_ball, angle: 12}
    - {ticks: 0, action: launch, actor: green_ball, angle: 24}
    - {frames: F, ticks: 10, glow: true, action: launch, actor: green_ball}
    - {frames: E, ticks: 14, action: face}
    - {ticks: 0, action: launch, actor: seeker, angle: 40, height: 64}
    - {frames: F, ticks: 10, glow: true, action: launch, actor: seeker, angle: -40, height: 64}
    - {frames: E, ticks: 18, action: face}
    - {frames: F, ticks: 12, glow: true, action: launch, actor: rocket, next: chase}
  pain: {frames: G, ticks: 10, sound: dmpain, next: chase}
  die:
    - {frames: H, ticks: 10, sound: cybdth, loud: true}
    - {frames: HIHIJKLMNO, ticks: 10, action: spawn, actor: explosion, count: 2, height: 64, scatter: 96}
    - {frames: P, ticks: 40}
    - {frames: P, action: exit}
