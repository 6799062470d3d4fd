// Whether two places that are close in the plan, or seem so through a portal, are really close.
#include <stoa/nearby.h>
#include <stoa/ray.h>
#include <stoa/storeys.h>

#include <math.h>

// Map units.
#define SAME_PLACE 0.5
#define OFF_THE_PLANE 0.25f // So that feet on a floor count as over the ceiling beside it.

enum {
    MOST_LINKS = 2 * STOA_MAX_STACKED_PORTALS
};

// A place exactly on an opening is in both of its sectors; one beyond a corner is not reached.
static bool is_in_or_on(const stoa_level *level, uint32_t sector, stoa_place place) {
    if (sector == place.sector) return true;
    stoa_vec2 point = {place.position.x, place.position.y};
    stoa_box spot = {point, point};
    const stoa_wall *walls = stoa_level_walls(level);
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, sector, spot, at)) != STOA_NONE;)
        if (walls[at].behind == place.sector) return true;
    return false;
}

// Where a straight move would end, and the sector in which it ends or is stopped.
static stoa_place end_of_move(stoa_space space, stoa_place from, stoa_vec3 move) {
    stoa_vec3 start = from.position;
    stoa_ray ray = stoa_ray_begin(space, from.sector, start.x, start.y, move.x, move.y);
    ray.limit = 1;
    const stoa_wall *walls = stoa_level_walls(space.level);
    while (stoa_ray_next_exit(&ray, start.z, move.z) && ray.t < 1 && ray.links < MOST_LINKS &&
           (ray.wall == STOA_NONE || walls[ray.wall].behind != STOA_NONE))
        stoa_ray_pass(&ray);
    return (stoa_place){
        {(float)(ray.x + ray.dx), (float)(ray.y + ray.dy), (float)(start.z + move.z + ray.rise)},
        ray.sector};
}

static bool is_at(const stoa_level *level, stoa_place end, stoa_place place) {
    stoa_vec3 a = end.position, b = place.position;
    return fabsf(a.x - b.x) < SAME_PLACE && fabsf(a.y - b.y) < SAME_PLACE &&
           fabsf(a.z - b.z) < SAME_PLACE && is_in_or_on(level, end.sector, place);
}

// Feet may lie beyond a plane portal of their sector, and a straight line between two bodies that
// touch may cut through the rim of the hole. So this goes along and then up or down, or else the
// other way about.
static bool leads_among_layers(stoa_space space, stoa_place from, stoa_vec3 move, stoa_place real) {
    from.position.z += OFF_THE_PLANE;
    real.position.z += OFF_THE_PLANE;
    real = stoa_through_planes(space, real);
    stoa_vec3 along = {move.x, move.y, 0};
    stoa_place end = end_of_move(space, stoa_through_planes(space, from), along);
    end.position.z += move.z;
    if (is_at(space.level, stoa_through_planes(space, end), real)) return true;
    from.position.z += move.z;
    return is_at(space.level, end_of_move(space, stoa_through_planes(space, from), along), real);
}

bool stoa_leads_to(stoa_space space, stoa_place from, stoa_vec3 apparent, stoa_place real) {
    uint32_t sectors = stoa_level_sector_count(space.level), plane_portals;
    if (from.sector >= sectors || real.sector >= sectors) return false;
    stoa_vec3 move = {apparent.x - from.position.x, apparent.y - from.position.y,
                      apparent.z - from.position.z};
    if (is_at(space.level, end_of_move(space, from, move), real)) return true;
    stoa_level_plane_portals(space.level, &plane_portals);
    return plane_portals && leads_among_layers(space, from, move, real);
}

bool stoa_share_space(stoa_space space, stoa_place a, stoa_place b) {
    return a.sector == b.sector ? a.sector < stoa_level_sector_count(space.level)
                                : stoa_leads_to(space, a, b.position, b);
}
