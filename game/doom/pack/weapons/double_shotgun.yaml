version: 1
slot: 3
rank: 7
ammo: shells
needs: 2
states:
  ready: {sprite: SHT2, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 3}
    - {frames: A, ticks: 7, ammo: 2, sound: dshtgn, flash: flash, action: hitscan, damage: 1d3*5, count: 20, spread: 11.2, rise_spread: 7.1, actor: puff}
    - {frames: B, ticks: 7}
    - {frames: C, ticks: 7, action: check_ammo}
    - {frames: D, ticks: 7, sound: dbopn}
    - {frames: E, ticks: 7}
    - {frames: F, ticks: 7, sound: dbload}
    - {frames: G, ticks: 6}
    - {frames: H, ticks: 6, sound: dbcls}
    - {frames: A, ticks: 5, action: refire, next: ready}
  flash:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 32, height: 36}
    - {frames: I, ticks: 5}
    - {frames: J, ticks: 4, next: gone}
