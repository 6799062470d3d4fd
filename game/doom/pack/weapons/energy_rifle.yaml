version: 1
slot: 6
rank: 8
ammo: cells
states:
  ready: {sprite: PLSG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 3, ammo: 1, sound: plasma, flash: flash, action: launch, actor: energy_bolt}
    - {frames: B, ticks: 20, action: refire, next: ready}
  flash: {sprite: PLSF, frames: AB, ticks: 2, next: gone}
