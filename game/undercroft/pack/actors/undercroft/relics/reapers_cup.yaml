version: 1
relic:
  title: Reaper's Cup
  text: Each kill heals 2. Full health is 10 higher.
spoils: {health: 2}
vigor: {health: 10}
states: {icon: {sprite: SOUL, frames: A}}
