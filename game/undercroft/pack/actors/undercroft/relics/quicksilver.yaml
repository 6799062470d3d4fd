version: 1
relic:
  title: Quicksilver
  text: Every weapon fires 30% faster.
haste: {share: 0.3}
states: {icon: {sprite: MGUN, frames: A}}
