version: 1
slot: 7
rank: 1
ammo: cells
needs: 40
dangerous: true
states:
  ready: {sprite: BFGG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 20, sound: bfg}
    - {frames: B, ticks: 10, flash: flash}
    - {frames: B, ticks: 10, ammo: 40, action: launch, actor: energy_orb}
    - {frames: B, ticks: 20, action: refire, next: ready}
  flash:
    - {sprite: BFGF, frames: A, ticks: 11}
    - {frames: B, ticks: 6, next: gone}
