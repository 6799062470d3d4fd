version: 1
health: {points: 100}
body: {radius: 16, height: 56, player: true}
velocity: {}
camera: {height: 41}
gait: {}
flinch: {}
blood: blood
carries:
  weapons: [fist, pistol]
  ammo: {bullets: 50}
  ammo_limit: {bullets: 200, shells: 50, missiles: 50, cells: 300}
states:
  idle: {sprite: PLAY, frames: A}
  walk: {frames: ABCD, ticks: 4, next: walk}
  attack:
    - {frames: F, ticks: 6, glow: true}
    - {frames: E, ticks: 6, next: idle}
  pain:
    - {frames: G, ticks: 4}
    - {frames: G, ticks: 4, sound: plpain, next: idle}
  die:
    - {frames: H, ticks: 10}
    - {frames: I, ticks: 10, sound: pldeth}
    - {frames: JKLMN, ticks: 10}
  gib:
    - {frames: O, ticks: 5}
    - {frames: P, ticks: 5, sound: slop}
    - {frames: QRSTUVW, ticks: 5}
