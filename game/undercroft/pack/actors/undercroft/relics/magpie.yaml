version: 1
relic:
  title: Magpie's Purse
  text: Half of your kills yield ammunition for the weapon in hand.
spoils: {ammo: 0.5}
states: {icon: {sprite: SBOX, frames: A}}
