version: 1
relic:
  title: Tinderbox
  text: Your blows set monsters on fire.
venom: {fire: 0.2}
states: {icon: {sprite: SMRT, frames: A}}
