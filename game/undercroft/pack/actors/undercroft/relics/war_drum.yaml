version: 1
relic:
  title: War Drum
  text: Each kill within six seconds of the last adds 12% damage, eight times over.
fury: {streak: 0.12}
states: {icon: {sprite: POL3, frames: A}}
