version: 1
relic:
  title: Headsman's Hood
  text: Monsters left with under a quarter of their health die.
venom: {finishes: 0.25}
states: {icon: {sprite: BOSF, frames: A}}
