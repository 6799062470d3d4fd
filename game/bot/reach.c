#include "bot/reach.h"

#include <stoa/ray.h>
#include <stoa/trace.h>

// Map units.
#define END_MARGIN 4.0f
#define SHOT_RANGE 1400.0f

#define STEEPEST_SHOT 1.0f // Rise over run.

stoa_vec2 press_point(const stoa_wall *wall, stoa_vec2 from) {
    stoa_vec2 inset = resized(way_to(wall->start, wall->end),
                              lesser(END_MARGIN, gap(wall->start, wall->end) / 2));
    return nearest_on(moved(wall->start, inset, 1), moved(wall->end, inset, -1), from);
}

static bool is_shut(const heights *known, const stoa_wall *wall, uint32_t given) {
    if (wall->behind == STOA_NONE || wall->link != STOA_NONE) return true;
    span near = heights_of_sector(known, wall->sector, given),
         far = heights_of_sector(known, wall->behind, given);
    return lesser(near.ceiling, far.ceiling) <= greater(near.low, far.low);
}

static bool is_spent(const heights *known, uint32_t wall) {
    const terrain *land = known->ways->land;
    for (uint32_t i = first_trigger(land, &land->walls[wall]); i != STOA_NONE;
         i = land->next_trigger[i])
        if (!known->triggers[i].spent) return false;
    return true;
}

bool can_press(const heights *known, stoa_vec2 at, uint32_t sector, uint32_t wall, float range,
               uint32_t given) {
    const terrain *land = known->ways->land;
    stoa_vec2 way = resized(way_to(at, press_point(&land->walls[wall], at)), 1);
    stoa_ray ray = stoa_ray_begin(land->level, sector, at.x, at.y, way.x, way.y);
    while (stoa_ray_next_wall(&ray) && ray.t <= range) {
        if (terrain_has_switch(land, ray.wall) && !is_spent(known, ray.wall))
            return ray.wall == wall;
        if (is_shut(known, &land->walls[ray.wall], given) || !stoa_ray_pass(&ray)) return false;
    }
    return false;
}

bool can_shoot(stoa_space space, stoa_place muzzle, uint32_t wall, stoa_vec3 *aim) {
    const stoa_wall *target = &stoa_level_walls(space.level)[wall];
    stoa_vec2 from = flat(muzzle.position), run = way_to(target->start, target->end);
    stoa_vec2 middle = moved(target->start, run, 0.5f);
    float distance = gap(from, middle);
    // From too far to one side, a wall is too narrow to hit.
    if (distance > SHOT_RANGE || rightwards(resized(run, 1), way_to(middle, from)) < distance / 4)
        return false;
    float floor = (float)stoa_floor_at(space, target->sector, middle.x, middle.y);
    float ceiling = (float)stoa_ceiling_at(space, target->sector, middle.x, middle.y);
    float margin = lesser((ceiling - floor) / 2, MUZZLE_HEIGHT);
    *aim = raised(middle, clamped(muzzle.position.z, floor + margin, ceiling - margin));
    stoa_vec3 way = raised(way_to(from, middle), aim->z - muzzle.position.z);
    if (fabsf(way.z) > distance * STEEPEST_SHOT) return false;
    stoa_hit hit = stoa_trace(space, muzzle, way);
    return hit.wall == wall || hit.kind == STOA_HIT_NOTHING;
}
