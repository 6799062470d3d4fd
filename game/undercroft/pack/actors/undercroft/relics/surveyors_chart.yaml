version: 1
relic:
  title: Surveyor's Chart
  text: Arrive on each floor with its whole map, and 25 more armour.
gives: {powers: {area_map: for_ever}, armor: 25, armor_limit: 200, absorbs: 0.3334}
states: {icon: {sprite: PMAP, frames: A}}
