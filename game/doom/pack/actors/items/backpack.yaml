version: 1
number: 8
body: {radius: 8, height: 16, solid: false}
velocity: {}
gives:
  ammo: {bullets: 10, shells: 4, missiles: 1, cells: 20}
  ammo_limit: {bullets: 400, shells: 100, missiles: 100, cells: 600}
  always: true
  message: "A backpack: room for twice the ammunition"
states:
  idle: {sprite: BPAK, frames: A}
