version: 1
relic:
  title: Saint's Knuckle
  text: Turns a blow aside, once in twelve seconds.
ward: {rate: 5}
states: {icon: {sprite: PINV, frames: A}}
