version: 1
relic:
  title: Pedlar's Pack
  text: Carry twice the ammunition, and arrive on each floor with more.
gives:
  ammo: {bullets: 80, shells: 24, missiles: 4, cells: 80}
  ammo_limit: {bullets: 400, shells: 100, missiles: 100, cells: 600}
states: {icon: {sprite: BPAK, frames: A}}
