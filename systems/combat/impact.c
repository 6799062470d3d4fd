#include "impact.h"

#include <stoa/trig.h>

#include <math.h>

#define STANDOFF 4.0 // Map units, so that what shows there is not buried in the surface.

static bool meets_sky(stoa_space space, const stoa_hit *hit) {
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    if (hit->slab != STOA_NONE) return false;
    if (hit->kind == STOA_HIT_CEILING) return sectors[hit->place.sector].ceiling.sky;
    if (hit->kind != STOA_HIT_WALL) return false;
    const stoa_wall *wall = &stoa_level_walls(space.level)[hit->wall];
    if (wall->flags & STOA_WALL_HORIZON) return true;
    uint32_t behind = wall->behind;
    stoa_vec3 at = hit->place.position;
    return behind != STOA_NONE && sectors[hit->place.sector].ceiling.sky &&
           sectors[behind].ceiling.sky && at.z > stoa_ceiling_at(space, behind, at.x, at.y);
}

stoa_impact stoa__impact(stoa_space space, const stoa_shot_desc *shot, const stoa_hit *hit,
                         stoa_entity victim) {
    double cosine = stoa_cos(hit->turn), sine = stoa_sin(hit->turn), z = shot->way.z;
    double x = shot->way.x * cosine - shot->way.y * sine;
    double y = shot->way.x * sine + shot->way.y * cosine;
    double run = sqrt(x * x + y * y), length = sqrt(run * run + z * z);
    double back = length > 0 ? fmin(STANDOFF / length, hit->share) : 0;
    stoa_vec3 at = hit->place.position;
    stoa_place rest = stoa_follow(
        space, hit->place,
        (stoa_vec3){(float)(at.x - back * x), (float)(at.y - back * y), (float)(at.z - back * z)},
        NULL);
    double on = length > 0 && !victim.bits ? 2 * STANDOFF / length : 0;
    return (stoa_impact){
        .victim = victim,
        .at = rest.position,
        .sector = rest.sector,
        .wall = hit->wall,
        .sky = meets_sky(space, hit),
        .heading = run > 0 ? (stoa_vec2){(float)(x / run), (float)(y / run)} : (stoa_vec2){0},
        .onward = {(float)(on * x), (float)(on * y), (float)(on * z)},
    };
}
