version: 1
gives: {weapons: [coil], ammo: {cells: 60}, message: The storm coil is charged., sound: wpnup,
        always: true}
states:
  lie: {sprite: PLAS, frames: A}
