version: 1
slot: 3
rank: 5
ammo: shells
states:
  ready: {sprite: SHTG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 3}
    - {frames: A, ticks: 7, ammo: 1, sound: shotgn, flash: flash, action: hitscan, damage: 1d3*5, count: 7, spread: 5.6, actor: puff}
    - {frames: BC, ticks: 5}
    - {frames: D, ticks: 4}
    - {frames: CB, ticks: 5}
    - {frames: A, ticks: 3}
    - {frames: A, ticks: 7, action: refire, next: ready}
  flash:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 32, height: 36}
    - {sprite: SHTF, frames: A, ticks: 4}
    - {frames: B, ticks: 3, next: gone}
