#pragma once

#include <stoa/perception.h>

#include <math.h>

// Muffling walls that a noise can pass.
enum {
    MAX_MUFFLES = 1
};

static inline bool carries_noise(stoa_space space, const stoa_wall *wall) {
    if (wall->behind == STOA_NONE || wall->link != STOA_NONE) return wall->behind != STOA_NONE;
    double x = wall->start.x / 2 + wall->end.x / 2, y = wall->start.y / 2 + wall->end.y / 2;
    return fmin(stoa_ceiling_at(space, wall->sector, x, y),
                stoa_ceiling_at(space, wall->behind, x, y)) >
           fmax(stoa_floor_at(space, wall->sector, x, y), stoa_floor_at(space, wall->behind, x, y));
}
