version: 1
relic:
  title: Tithe Box
  text: Each kill gives 3 armour.
spoils: {armor: 3}
states: {icon: {sprite: ARM2, frames: A}}
