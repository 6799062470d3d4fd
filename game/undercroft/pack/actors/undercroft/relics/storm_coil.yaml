version: 1
relic:
  title: Storm Coil
  text: Lightning leaps from your victims to the next monster.
venom: {lightning: 0.17}
states: {icon: {sprite: PLSE, frames: B}}
