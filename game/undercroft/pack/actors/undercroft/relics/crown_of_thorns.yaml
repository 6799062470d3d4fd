version: 1
relic:
  title: Crown of Thorns
  text: Whatever wounds you suffers five times over. Take 5% less damage.
thorns: {share: 5}
might: {damage_taken: 0.95}
states: {icon: {sprite: SKUL, frames: A}}
