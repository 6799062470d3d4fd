version: 1
relic:
  title: Whetstone
  text: Deal 25% more damage.
might: {damage_dealt: 1.25}
states: {icon: {sprite: PSTR, frames: A}}
