version: 1
relic:
  title: Hoarfrost
  text: Your blows freeze monsters to half their speed.
venom: {frost: 0.2}
states: {icon: {sprite: IFOG, frames: A}}
