// Weapons, and the shots of players and monsters alike.
#pragma once

#include <stoa/attack_args.h>
#include <stoa/linkage.h>
#include <stoa/rules.h>

STOA_BEGIN_DECLS

// "weapons" runs the state table of the weapon in each player's hands.
stoa_system_desc stoa_weapon_system(stoa_rules *rules);
// "impacts" turns a stoa_impact into damage, and shows it.
stoa_system_desc stoa_impact_system(stoa_rules *rules);

bool stoa_owns_weapon(const stoa_inventory *inventory, uint32_t weapon);

bool stoa_can_fire(const stoa_actor *weapon, const stoa_inventory *inventory);

// Fires a projectile; target may be none.
void stoa_launch_projectile(stoa_rules_context *ctx, const stoa_actor *kind,
                            const stoa_body_info *shooter, stoa_entity target, float height,
                            float yaw, float slope);

// Fires the bullets of a `hitscan`, spread unless `steady`. The system writes stoa_bullet.
void stoa_fire_bullets(stoa_rules_context *ctx, const stoa_hitscan_args *args,
                       const stoa_body_info *shooter, float slope, bool steady);

// Where a body's shots start.
stoa_place stoa_muzzle_of(const stoa_body_info *shooter);

typedef struct stoa_aim {
    stoa_entity target; // Or none.
    float slope;        // The one wished for, if there is no target.
    stoa_vec3 at;       // Where the target appears, which may be through portals,
    float turn;         // and the degrees that they turn a shot.
} stoa_aim;

// Finds the nearest body with health along a yaw that can be hit within `leeway` of a slope.
stoa_aim stoa_find_aim(stoa_rules_context *ctx, const stoa_body_info *shooter, float yaw,
                       float slope, float leeway, float range);

STOA_END_DECLS
