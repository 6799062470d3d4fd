# From the top floor down.
version: 1
floors:
  - {rooms: 9, locks: 1, secrets: 2, threat: 7, ammo: 260, healing: 22,
     gifts: [shotgun], prizes: [light_armor, shell_box],
     vary: {lurker: serpentipede, treasure: [light_armor, strength, ripsaw, backpack]}}
  - {rooms: 10, locks: 1, secrets: 2, threat: 9, ammo: 220, healing: 24,
     gifts: [shells], prizes: [minigun, light_armor],
     vary: {lurker: serpentipede, treasure: [health_sphere, strength, backpack]}}
  - {rooms: 10, locks: 2, secrets: 2, threat: 11, ammo: 200, healing: 26,
     gifts: [shells], prizes: [double_shotgun, light_armor],
     vary: {lurker: [serpentipede, flesh_worm], treasure: [health_sphere, heavy_armor, backpack]}}
  - {rooms: 11, locks: 2, secrets: 2, threat: 13, ammo: 190, healing: 28,
     gifts: [shells], prizes: [missile_launcher, backpack, light_armor],
     vary: {lurker: [flesh_worm, stealth_worm], treasure: [health_sphere, heavy_armor, missile_crate]}}
  - {rooms: 11, locks: 2, secrets: 3, threat: 15, ammo: 180, healing: 30,
     gifts: [shell_box], prizes: [energy_rifle, heavy_armor],
     vary: {lurker: [stealth_worm, trilobite], treasure: [health_sphere, heavy_armor, invisibility]}}
  - {rooms: 12, locks: 2, secrets: 3, threat: 18, ammo: 170, healing: 32,
     gifts: [shell_box], prizes: [light_armor, energy_pack, health_sphere],
     vary: {lurker: [trilobite, octaminator], treasure: [mega_sphere, heavy_armor, energy_pack]}}
  - {rooms: 12, locks: 3, secrets: 3, threat: 21, ammo: 160, healing: 34,
     gifts: [shell_box], prizes: [energy_cannon, heavy_armor],
     vary: {lurker: [octaminator, pain_bringer], treasure: [mega_sphere, energy_pack, invulnerability]}}
  - {rooms: 8, locks: 1, secrets: 2, threat: 24, ammo: 180, healing: 40,
     gifts: [shell_box, energy_cell], prizes: [heavy_armor, health_sphere],
     vary: {lurker: [octaminator, pain_bringer], treasure: [mega_sphere, energy_pack], boss: lampless_king}}

# What each takes from a room's threat.
costs: {zombie: 1, shotgun_zombie: 2, serpentipede: 2, hatchling: 2, flesh_worm: 3, stealth_worm: 3,
        minigun_zombie: 4, trilobite: 6, pain_bringer: 7, octaminator: 8, matribite: 9,
        technospider: 10, combat_slug: 10, pain_lord: 12, necromancer: 16}

encounters:
  - {depths: [1, 2], pack: [zombie, zombie, shotgun_zombie]}
  - {depths: [1, 4], pack: [serpentipede, serpentipede, zombie]}
  - {depths: [1, 5], pack: [serpentipede, serpentipede, flesh_worm]}
  - {depths: [1, 2], leader: flesh_worm, pack: [serpentipede, shotgun_zombie]}
  - {depths: [2, 4], leader: trilobite, pack: [serpentipede, hatchling]}
  - {depths: [2, 6], pack: [flesh_worm, stealth_worm, hatchling]}
  - {depths: [3, 6], pack: [shotgun_zombie, minigun_zombie, zombie, serpentipede]}
  - {depths: [3, 6], leader: pain_bringer, pack: [serpentipede, flesh_worm]}
  - {depths: [4, 8], pack: [trilobite, trilobite, hatchling]}
  - {depths: [4, 7], leader: octaminator, pack: [serpentipede, shotgun_zombie, stealth_worm]}
  - {depths: [5, 8], leader: combat_slug, pack: [serpentipede, flesh_worm, minigun_zombie]}
  - {depths: [5, 8], leader: technospider, pack: [trilobite, serpentipede]}
  - {depths: [5, 8], leader: matribite, pack: [trilobite, stealth_worm]}
  - {depths: [6, 8], pack: [octaminator, pain_bringer, serpentipede]}
  - {depths: [6, 8], leader: pain_lord, pack: [pain_bringer, flesh_worm, serpentipede]}
  - {depths: [7, 8], leader: necromancer, pack: [serpentipede, octaminator, flesh_worm]}

# `worth` is the damage that it can do, or the health that it gives.
ammo:
  bullets: {worth: 100}
  shells: {worth: 240}
  bullet_box: {worth: 500, depths: [2, 8]}
  shell_box: {worth: 1200}
  missile: {worth: 180, depths: [4, 8]}
  missile_crate: {worth: 900, depths: [5, 8]}
  energy_cell: {worth: 440, depths: [5, 8]}
  energy_pack: {worth: 2200, depths: [7, 8]}
healing:
  small_health: {worth: 10}
  large_health: {worth: 25}
