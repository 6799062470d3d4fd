// The three ways of reaching a victim: bullets, projectiles and blasts.
#pragma once

#include <stoa/component.h>
#include <stoa/level.h>

// Crosses its whole range at once. A punch is a short one.
typedef struct stoa_bullet {
    stoa_entity shooter;
    stoa_vec3 from;
    uint32_t sector;
    stoa_vec3 way;   // Its direction and range, in map units.
    int32_t damage;  // Hit points. Handed on to its impact.
    uint32_t effect; // Handed on to its impact: the game's name for what shows there.
    bool is_blow;    // Of a fist or a blade, which leaves no mark.
} stoa_bullet;
STOA_EVENT(stoa_bullet, STOA_FIELDS(STOA_FIELD(stoa_bullet, shooter), STOA_FIELD(stoa_bullet, from),
                                    STOA_FIELD(stoa_bullet, sector, .read_only = true),
                                    STOA_FIELD(stoa_bullet, way), STOA_FIELD(stoa_bullet, damage),
                                    STOA_FIELD(stoa_bullet, effect, .asset = "actor"),
                                    STOA_FIELD(stoa_bullet, is_blow)));

// Flies straight from the entity's position until it meets something, and then loses this
// component. It needs neither a body nor a stoa_velocity.
typedef struct stoa_projectile {
    float speed;  // Map units a second, in the plan.
    float radius; // Against bodies.
    float homing; // Degrees a second by which it turns after its target.
    int32_t damage;
    float climb; // Map units a second. Its direction in the plan is the entity's yaw.
    stoa_entity shooter, target;
    bool clears_scenery; // It flies over all but the foot of a standing body that has no health.
} stoa_projectile;
STOA_COMPONENT(stoa_projectile, .defaults = &(const stoa_projectile){.speed = 350, .radius = 6},
               STOA_FIELDS(STOA_FIELD(stoa_projectile, speed, .unit = "map units a second"),
                           STOA_FIELD(stoa_projectile, radius, .unit = "map units"),
                           STOA_FIELD(stoa_projectile, homing, .unit = "degrees a second"),
                           STOA_FIELD(stoa_projectile, damage, .unit = "hit points"),
                           STOA_FIELD(stoa_projectile, climb, .unit = "map units a second"),
                           STOA_FIELD(stoa_projectile, shooter),
                           STOA_FIELD(stoa_projectile, target),
                           STOA_FIELD(stoa_projectile, clears_scenery)));

// A bullet or a projectile has met something. What that does is for the game to say.
typedef struct stoa_impact {
    stoa_entity shooter;
    stoa_entity projectile; // None for a bullet.
    stoa_entity victim;     // None for a surface.
    stoa_vec3 at;           // A little short of what it met.
    uint32_t sector;
    uint32_t wall;     // Or STOA_NONE.
    bool sky;          // It has left through the sky.
    stoa_vec2 heading; // Of unit length, or zero.
    int32_t damage;
    uint32_t effect;
    stoa_vec3 onward; // From `at` to a little past the surface that it may mark, or zero.
} stoa_impact;
STOA_EVENT(stoa_impact,
           STOA_FIELDS(STOA_FIELD(stoa_impact, shooter), STOA_FIELD(stoa_impact, projectile),
                       STOA_FIELD(stoa_impact, victim), STOA_FIELD(stoa_impact, at),
                       STOA_FIELD(stoa_impact, sector, .read_only = true),
                       STOA_FIELD(stoa_impact, wall, .read_only = true),
                       STOA_FIELD(stoa_impact, sky), STOA_FIELD(stoa_impact, heading),
                       STOA_FIELD(stoa_impact, damage),
                       STOA_FIELD(stoa_impact, effect, .asset = "actor"),
                       STOA_FIELD(stoa_impact, onward)));

// Hurts every body that it can see: by `damage` at its centre, falling to nothing at `radius`.
typedef struct stoa_blast {
    stoa_entity from; // Credited with it.
    stoa_vec3 at;
    uint32_t sector;
    int32_t damage;
    float radius;
    bool in_plan; // As in Doom, it weakens only with the greater of the distances east and north.
} stoa_blast;
STOA_EVENT(stoa_blast, STOA_FIELDS(STOA_FIELD(stoa_blast, from), STOA_FIELD(stoa_blast, at),
                                   STOA_FIELD(stoa_blast, sector, .read_only = true),
                                   STOA_FIELD(stoa_blast, damage), STOA_FIELD(stoa_blast, radius),
                                   STOA_FIELD(stoa_blast, in_plan)));

// Blasts do it no harm.
STOA_TAG(stoa_blast_proof);
