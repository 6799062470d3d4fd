version: 1
relic:
  title: Ox Heart
  text: Full health is 40 higher.
vigor: {health: 40}
states: {icon: {sprite: MEGA, frames: A}}
