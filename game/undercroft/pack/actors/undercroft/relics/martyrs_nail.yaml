version: 1
relic:
  title: Martyr's Nail
  text: The less health you have, the harder you hit, up to 120% more.
fury: {wounded: 1.2}
states: {icon: {sprite: CEYE, frames: A}}
