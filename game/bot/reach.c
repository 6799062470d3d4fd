#include "reach.h"

#include <stoa/ray.h>
#include <stoa/trace.h>

// Map units.
#define END_MARGIN 4.0f
#define SHOT_RANGE 1400.0f

#define STEEPEST_SHOT 1.0f // Rise over run.

stoa_vec2 press_point(const stoa_wall *wall, stoa_vec2 from) {
    stoa_vec2 inset =
        stoa_with_length(stoa_delta(wall->start, wall->end),
                         stoa_min(END_MARGIN, stoa_distance(wall->start, wall->end) / 2));
    return stoa_closest_point(stoa_add_scaled(wall->start, inset, 1),
                              stoa_add_scaled(wall->end, inset, -1), from);
}

static bool is_shut(const heights *known, const stoa_wall *wall, uint32_t given) {
    if (wall->behind == STOA_NONE || wall->link != STOA_NONE) return true;
    stoa_height_range near = heights_of_sector(known, wall->sector, given),
                      far = heights_of_sector(known, wall->behind, given);
    return stoa_min(near.ceiling, far.ceiling) <= stoa_max(near.low, far.low);
}

static bool takes_press(const heights *known, uint32_t wall, stoa_place feet) {
    const stoa_nav_graph *graph = known->graph;
    if (!stoa_nav_has_switch(graph, wall)) return false;
    for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
         i = graph->next_trigger[i])
        if (!known->triggers[i].spent &&
            stoa_specials_in_reach(graph->specials, known->space, i, STOA_WHEN_USED, feet))
            return true;
    return false;
}

bool can_press(const heights *known, stoa_place feet, uint32_t wall, float range, uint32_t given) {
    const stoa_nav_graph *graph = known->graph;
    stoa_vec2 at = stoa_xy(feet.position);
    stoa_wall posed = stoa_space_wall(known->space, wall);
    stoa_vec2 way = stoa_with_length(stoa_delta(at, press_point(&posed, at)), 1);
    stoa_ray ray = stoa_ray_begin(known->space, feet.sector, at.x, at.y, way.x, way.y);
    while (stoa_ray_next_wall(&ray) && ray.t <= range) {
        if (takes_press(known, ray.wall, feet)) return graph->walls[ray.wall].line == posed.line;
        if (is_shut(known, &graph->walls[ray.wall], given) || !stoa_ray_pass(&ray) ||
            stoa_is_walled_off(
                known->space, ray.sector,
                stoa_with_z(stoa_add_scaled(at, way, (float)ray.t), feet.position.z)))
            return false;
    }
    return false;
}

bool can_shoot(stoa_space space, stoa_place muzzle, uint32_t wall, stoa_vec3 *aim) {
    const stoa_wall posed = stoa_space_wall(space, wall), *target = &posed;
    stoa_vec2 from = stoa_xy(muzzle.position), run = stoa_delta(target->start, target->end);
    stoa_vec2 middle = stoa_add_scaled(target->start, run, 0.5f);
    float distance = stoa_distance(from, middle);
    // From too far to one side, a wall is too narrow to hit.
    if (distance > SHOT_RANGE ||
        stoa_cross(stoa_delta(middle, from), stoa_with_length(run, 1)) < distance / 4)
        return false;
    float floor = (float)stoa_floor_at(space, target->sector, middle.x, middle.y);
    float ceiling = (float)stoa_ceiling_at(space, target->sector, middle.x, middle.y);
    float margin = stoa_min((ceiling - floor) / 2, MUZZLE_HEIGHT);
    *aim = stoa_with_z(middle, stoa_clamp(muzzle.position.z, floor + margin, ceiling - margin));
    stoa_vec3 way = stoa_with_z(stoa_delta(from, middle), aim->z - muzzle.position.z);
    if (fabsf(way.z) > distance * STEEPEST_SHOT) return false;
    stoa_hit hit = stoa_trace(space, muzzle, way);
    return hit.wall == wall || hit.kind == STOA_HIT_NOTHING;
}
