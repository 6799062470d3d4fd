version: 1
slot: 1
states:
  ready: {sprite: PUNG, frames: A, ticks: 1, action: ready, next: ready}
  fire:
    - {frames: B, ticks: 4}
    - {frames: C, ticks: 4, action: punch, damage: 1d10*2, strength: true, actor: puff, hit_sound: punch}
    - {frames: D, ticks: 5}
    - {frames: C, ticks: 4}
    - {frames: B, ticks: 5, action: refire, next: ready}
