version: 1
relic:
  title: Glass Heart
  text: Deal 70% more damage, and take 30% more.
might: {damage_dealt: 1.7, damage_taken: 1.3}
states: {icon: {sprite: BFE2, frames: A}}
