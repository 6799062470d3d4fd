# The storm coil. `lightning` is in scripts/coil.lua.
version: 1
slot: 6
ammo: cells
rank: 20
states:
  ready: {sprite: PLSG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 12, sound: plasma, ammo: 1, flash: flash,
       action: lightning, damage: 30, jumps: 3}
    - {frames: A, ticks: 4, action: refire, next: ready}
  flash: {sprite: PLSF, frames: AB, ticks: 3, glow: true, next: gone}
