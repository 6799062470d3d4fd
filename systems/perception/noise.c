#include "noise.h"

#include <stoa/standing.h>
#include <stoa/vector_math.h>

static bool have_gap(stoa_space space, const stoa_wall *wall, stoa_vec2 at) {
    stoa_storey near[STOA_MAX_STOREYS], far[STOA_MAX_STOREYS];
    uint32_t near_count = stoa_list_storeys(space, wall->sector, at, near);
    uint32_t far_count = stoa_list_storeys(space, wall->behind, at, far);
    for (const stoa_storey *a = near; a < near + near_count; a++)
        for (const stoa_storey *b = far; b < far + far_count; b++)
            if (fmin(a->ceiling.height, b->ceiling.height) > fmax(a->floor.height, b->floor.height))
                return true;
    return false;
}

bool stoa__carries_noise(stoa_space space, const stoa_wall *wall) {
    if (wall->behind == STOA_NONE || wall->flags & STOA_WALL_BLOCKS_NOISE) return false;
    if (wall->link != STOA_NONE) return true;
    double x = wall->start.x / 2 + wall->end.x / 2, y = wall->start.y / 2 + wall->end.y / 2;
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    if (sectors[wall->sector].slab_count | sectors[wall->behind].slab_count)
        return have_gap(space, wall, (stoa_vec2){(float)x, (float)y});
    return fmin(stoa_ceiling_at(space, wall->sector, x, y),
                stoa_ceiling_at(space, wall->behind, x, y)) >
           fmax(stoa_floor_at(space, wall->sector, x, y), stoa_floor_at(space, wall->behind, x, y));
}
