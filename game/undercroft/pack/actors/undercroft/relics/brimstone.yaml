version: 1
relic:
  title: Brimstone
  text: Flares explode where they land. Carry two more, and regain them twice as fast.
flares: {capacity: 2, rate: 3, blast: 110}
states: {icon: {sprite: MANF, frames: A}}
