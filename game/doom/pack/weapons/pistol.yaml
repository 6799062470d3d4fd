version: 1
slot: 2
rank: 4
ammo: bullets
states:
  ready: {sprite: PISG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 4}
    - {frames: B, ticks: 6, ammo: 1, sound: pistol, flash: flash, action: hitscan, damage: 1d3*5, spread: 5.6, steady: true, actor: puff}
    - {frames: C, ticks: 4}
    - {frames: B, ticks: 5, action: refire, next: ready}
  flash:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 32, height: 36}
    - {sprite: PISF, frames: A, ticks: 7, next: gone}
