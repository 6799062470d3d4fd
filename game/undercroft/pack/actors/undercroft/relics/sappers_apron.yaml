version: 1
relic:
  title: Sapper's Apron
  text: Blasts do not hurt you. Arrive on each floor with a launcher and 10 missiles.
blast_proof: {}
gives: {weapons: [missile_launcher], ammo: {missiles: 10}}
states: {icon: {sprite: BROK, frames: A}}
