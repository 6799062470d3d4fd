version: 1
relic:
  title: Sunstone
  text: Your lantern shines farther, and sets fire to whatever comes close.
lantern: {radius: 144, heat: 176}
states: {icon: {sprite: BAL1, frames: A}}
