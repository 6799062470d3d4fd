# Where the last boss sends its monsters from.
version: 1
number: 89
hunter: {}
states:
  idle: {ticks: 10, action: look, next: idle}
  wake: {ticks: 181, sound: bossit, loud: true, next: spit}
  spit: {ticks: 150, action: send, actor: spawn_cube, to: boss_target, sound: bospit, loud: true, next: spit}
