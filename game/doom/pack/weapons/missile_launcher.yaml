version: 1
slot: 5
rank: 2
ammo: missiles
dangerous: true
states:
  ready: {sprite: MISG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: B, ticks: 8, flash: flash}
    - {frames: B, ticks: 12, ammo: 1, action: launch, actor: rocket}
    - {ticks: 0, action: refire, next: ready}
  flash:
    - {sprite: MISF, frames: A, ticks: 3}
    - {frames: BCD, ticks: 4, next: gone}
