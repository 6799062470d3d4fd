version: 1
relic:
  title: Wildfire
  text: Fire leaps from the burning dead to all nearby. Some blows ignite.
spoils: {wildfire: 288}
venom: {fire: 0.08}
states: {icon: {sprite: FIRE, frames: D}}
