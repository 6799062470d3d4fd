// The systems of fighting that know no game. Each borrows the level. Add them in this order, with
// whatever turns a stoa_impact into a stoa_damage before the last.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// "hitscan": follows each stoa_bullet to its stoa_impact. It passes bodies that have no health.
stoa_system_desc stoa_hitscan_system(const stoa_level *level);

// "projectiles": moves each stoa_projectile, and sends its stoa_impact. None can tunnel.
stoa_system_desc stoa_projectile_system(const stoa_level *level);

// "splash": turns each stoa_blast into stoa_damage.
stoa_system_desc stoa_splash_system(const stoa_level *level);

// "damage": applies each stoa_damage through might, power-ups and armour, knocks its victim back,
// and sends stoa_wound and stoa_death.
stoa_system_desc stoa_damage_system(void);

STOA_END_DECLS
