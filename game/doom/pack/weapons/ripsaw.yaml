version: 1
slot: 1
rank: 3
draw_sound: sawup
states:
  ready:
    - {sprite: SAWG, frames: C, ticks: 4, action: ready, sound: sawidl}
    - {frames: D, ticks: 4, action: ready, next: ready}
  fire:
    - {frames: AB, ticks: 4, action: punch, damage: 1d10*2, gentle: true, speed: 110, actor: puff, hit_sound: sawhit, miss_sound: sawful}
    - {ticks: 0, action: refire, next: ready}
