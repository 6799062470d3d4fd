# What the last boss sends. A monster hatches where it lands.
version: 1
states:
  fly:
    - {sprite: BOSF, frames: A, ticks: 3, glow: true, sound: boscub}
    - {frames: BCD, ticks: 3, glow: true, next: fly}
  die:
    - {ticks: 0, action: spawn, actor: hatching_fire, sound: telept}
    - ticks: 0
      action: spawn
      stomps: true
      actor: {serpentipede: 50, flesh_worm: 40, stealth_worm: 30, matribite: 10, trilobite: 30,
              necromancer: 2, octaminator: 10, technospider: 20, combat_slug: 30, pain_bringer: 24,
              pain_lord: 10}
      next: gone
