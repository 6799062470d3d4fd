version: 1
relic:
  title: Grave Moss
  text: Wounds close by themselves, up to half of full health.
regrowth: {rate: 1, limit: 0.5}
states: {icon: {sprite: BAL7, frames: A}}
