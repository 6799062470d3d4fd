# What a run adds to each floor, from the top down. encounters.yaml says what the floors hold.
version: 1
floors:
  - {elites: 0, guards: 0.5, might: -0.3, rest: 1, prizes: [large_health], rock: RROCK19}
  - {elites: 0.03, guards: 1, might: -0.15, rest: 0.9, prizes: [large_health, shell_box], rock: RROCK16}
  - {elites: 0.05, guards: 1, rest: 0.8, prizes: [large_health, shell_box], rock: RROCK17}
  - {elites: 0.07, guards: 1, might: 0.1, rest: 0.7, prizes: [large_health, shell_box, light_armor], rock: RROCK13}
  - {elites: 0.09, guards: 1, might: 0.2, vigor: 0.05, rest: 0.6, prizes: [large_health, missile_crate, light_armor], rock: MFLR8_2}
  - {elites: 0.11, guards: 1, might: 0.3, vigor: 0.1, rest: 0.6, prizes: [large_health, energy_pack, light_armor], rock: RROCK03}
  - {elites: 0.13, guards: 1, might: 0.45, vigor: 0.15, rest: 0.5, prizes: [large_health, energy_pack, health_sphere], rock: FLOOR6_1}
  - {elites: 0.15, guards: 1, might: 0.6, vigor: 0.2, rest: 0.5, prizes: [large_health, energy_pack, health_sphere], rock: RROCK01}

ending:
  text: |
    The Lampless King is still, and for
    the first time in an age the lowest
    hall is quiet.

    You hang your lantern from his throne.
    Its light climbs the stairs ahead of
    you, through all eight floors, and you
    follow it up into the morning.

    Behind you, stone grinds upon stone.
    The halls are shifting already, and
    something is blowing out the lamp.
  background: RROCK13
  music: read_m
  cast_background: BOSSBACK
  cast: {lampless_king: The Lampless King, player: The one who came back}
