version: 1
slot: 4
rank: 6
ammo: bullets
states:
  ready: {sprite: CHGG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: A, ticks: 4, ammo: 1, sound: pistol, flash: flash, action: hitscan, damage: 1d3*5, spread: 5.6, steady: true, actor: puff}
    - {frames: B, ticks: 4, ammo: 1, sound: pistol, flash: other_flash, action: hitscan, damage: 1d3*5, spread: 5.6, steady: true, actor: puff}
    - {ticks: 0, action: refire, next: ready}
  flash:
    - {ticks: 0, action: spawn, actor: muzzle_flash, range: 32, height: 36}
    - {sprite: CHGF, frames: A, ticks: 4, next: gone}
  other_flash: {frames: B, ticks: 4, next: gone}
