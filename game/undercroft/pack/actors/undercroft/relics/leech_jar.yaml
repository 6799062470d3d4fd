version: 1
relic:
  title: Leech Jar
  text: Heal by 3% of the damage that you deal.
leech: {share: 0.03}
states: {icon: {sprite: KEEN, frames: A}}
