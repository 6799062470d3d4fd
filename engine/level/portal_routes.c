// Routes through portals, and where they make a place appear.
#include "level_internal.h"

#include <stoa/portals.h>
#include <stoa/vector_math.h>

// Map units.
#define ROUNDING 0.125f // By which a place in a portal may be behind it.
#define JAMB_ROOM 32.0f // That a walker keeps from a portal's ends, and aims beyond it.

static void begin_depth(stoa_portal_search *search, uint32_t depth, uint32_t zone) {
    uint32_t count;
    search->internal.next[depth] = bucket(search->internal.level->exits_by_zone, zone, &count);
    search->internal.end[depth] = search->internal.next[depth] + count;
}

stoa_portal_search stoa_portals_near(const stoa_level *level, stoa_place from, float range) {
    stoa_portal_search search = {
        .internal = {.level = level, .from = from.position, .range = range}};
    if (level->zone_exit_count && from.sector < level->sector_count)
        begin_depth(&search, 0, level->zones[from.sector]);
    return search;
}

// Positive in front, in map units times the wall's length.
static float before(stoa_vec2 start, stoa_vec2 end, stoa_vec2 point) {
    return stoa_cross(stoa_delta(start, point), stoa_delta(start, end));
}

static bool faces(const stoa_level *level, const zone_exit *exit, stoa_vec2 at, float range) {
    if (!(at.x >= exit->box.low.x - range && at.x <= exit->box.high.x + range &&
          at.y >= exit->box.low.y - range && at.y <= exit->box.high.y + range))
        return false;
    if (exit->wall == STOA_NONE) return true;
    const stoa_wall *wall = &level->walls[exit->wall];
    float ahead = before(wall->start, wall->end, at);
    return ahead >= 0 || ahead > -ROUNDING * stoa_distance(wall->start, wall->end);
}

// The portal that the route passes at a depth.
static const zone_exit *exit_at(const stoa_portal_search *search, uint32_t depth) {
    return &search->internal.level->zone_exits[search->internal.next[depth][-1]];
}

static stoa_link one_after_another(const stoa_link *a, const stoa_link *b) {
    return (stoa_link){.xx = b->xx * a->xx + b->xy * a->yx,
                       .xy = b->xx * a->xy + b->xy * a->yy,
                       .yx = b->yx * a->xx + b->yy * a->yx,
                       .yy = b->yx * a->xy + b->yy * a->yy,
                       .dx = b->xx * a->dx + b->xy * a->dy + b->dx,
                       .dy = b->yx * a->dx + b->yy * a->dy + b->dy,
                       .dz = a->dz + b->dz};
}

static bool leads_back(const stoa_level *level, const zone_exit *first, const zone_exit *second) {
    if (first->wall != STOA_NONE) return level->walls[first->wall].twin == second->wall;
    return second->link == level->first_plane_link + ((first->link - level->first_plane_link) ^ 1);
}

static bool next_second_portal(stoa_portal_search *search) {
    const stoa_level *level = search->internal.level;
    const zone_exit *first = exit_at(search, 0);
    stoa_vec2 at = stoa_xy(stoa_link_point(&level->links[first->link], search->internal.from));
    while (search->internal.next[1] != search->internal.end[1]) {
        const zone_exit *second = &level->zone_exits[*search->internal.next[1]++];
        if (!faces(level, second, at, search->internal.range) || leads_back(level, first, second))
            continue;
        search->there = one_after_another(&level->links[first->link], &level->links[second->link]);
        search->route = (uint64_t)(second->link + 1) << 32 | (first->link + 1);
        search->internal.depth = 2;
        return true;
    }
    return false;
}

static bool next_first_portal(stoa_portal_search *search) {
    const stoa_level *level = search->internal.level;
    while (search->internal.next[0] != search->internal.end[0]) {
        const zone_exit *first = &level->zone_exits[*search->internal.next[0]++];
        if (!faces(level, first, stoa_xy(search->internal.from), search->internal.range)) continue;
        begin_depth(search, 1, first->zone);
        search->there = level->links[first->link];
        search->route = first->link + 1;
        search->internal.depth = 1;
        return true;
    }
    search->internal.depth = 0;
    return false;
}

bool stoa_next_portal(stoa_portal_search *search) {
    if (!(search->internal.depth && next_second_portal(search)) && !next_first_portal(search))
        return false;
    search->zone = exit_at(search, search->internal.depth - 1)->zone;
    search->back = stoa_link_inverse(&search->there);
    return true;
}

static float with_rise(float run, float rise) {
    return sqrtf(run * run + rise * rise);
}

stoa_apparent_place stoa_appears_directly(const stoa_level *level, stoa_place from, stoa_place to) {
    bool is_joined = from.sector >= level->sector_count || to.sector >= level->sector_count ||
                     stoa_level_zone(level, from.sector) == stoa_level_zone(level, to.sector);
    float distance = with_rise(stoa_distance(stoa_xy(from.position), stoa_xy(to.position)),
                               to.position.z - from.position.z);
    return (stoa_apparent_place){.position = to.position,
                                 .toward = stoa_xy(to.position),
                                 .distance = is_joined ? distance : INFINITY,
                                 .is_straight = is_joined};
}

// Where the way between two points, on the portal's own side of the level, comes to it. Clears
// *is_straight if the way must bend there.
static stoa_vec2 crossing(const stoa_level *level, const zone_exit *exit, stoa_vec2 from,
                          stoa_vec2 to, bool *is_straight) {
    if (exit->wall == STOA_NONE) {
        stoa_box box = exit->box;
        stoa_vec2 middle = stoa_midpoint(from, to);
        *is_straight &= stoa_max(from.x, to.x) >= box.low.x &&
                        stoa_min(from.x, to.x) <= box.high.x &&
                        stoa_max(from.y, to.y) >= box.low.y && stoa_min(from.y, to.y) <= box.high.y;
        return (stoa_vec2){stoa_clamp(middle.x, box.low.x, box.high.x),
                           stoa_clamp(middle.y, box.low.y, box.high.y)};
    }
    const stoa_wall *wall = &level->walls[exit->wall];
    float near = stoa_max(before(wall->start, wall->end, from), 0);
    float far = before(wall->start, wall->end, to);
    stoa_vec2 met = far < 0 ? stoa_add_scaled(from, stoa_delta(from, to), near / (near - far)) : to;
    stoa_vec2 inside = stoa_closest_point(wall->start, wall->end, met);
    *is_straight &= stoa_distance(met, inside) <= ROUNDING;
    return inside;
}

static stoa_vec2 way_in(const stoa_wall *portal, stoa_vec2 near) {
    float room = stoa_min(JAMB_ROOM, stoa_distance(portal->start, portal->end) / 2.5f);
    stoa_vec2 along = stoa_with_length(stoa_delta(portal->start, portal->end), 1);
    stoa_vec2 clear = stoa_closest_point(stoa_add_scaled(portal->start, along, room),
                                         stoa_add_scaled(portal->end, along, -room), near);
    return stoa_add_scaled(clear, (stoa_vec2){-along.y, along.x}, JAMB_ROOM);
}

stoa_apparent_place stoa_appears_by_route(const stoa_portal_search *search, stoa_place to) {
    const stoa_level *level = search->internal.level;
    stoa_apparent_place found = {.distance = INFINITY, .route = search->route};
    if (to.sector >= level->sector_count || level->zones[to.sector] != search->zone) return found;
    found.position = stoa_link_point(&search->back, to.position);
    found.is_straight = true;
    const zone_exit *first = exit_at(search, 0);
    stoa_vec3 from = search->internal.from;
    stoa_vec2 end = stoa_xy(found.position), next = end;
    if (search->internal.depth == 2) {
        const stoa_link *link = &level->links[first->link];
        stoa_link back = stoa_link_inverse(link);
        next = crossing(level, exit_at(search, 1), stoa_xy(stoa_link_point(link, from)),
                        stoa_xy(stoa_link_point(link, found.position)), &found.is_straight);
        next = stoa_xy(stoa_link_point(&back, stoa_with_z(next, 0)));
    }
    stoa_vec2 entry =
        crossing(level, first, stoa_xy(from), found.is_straight ? end : next, &found.is_straight);
    found.distance = with_rise(stoa_distance(stoa_xy(from), entry) + stoa_distance(entry, next) +
                                   stoa_distance(next, end),
                               found.position.z - from.z);
    found.toward = found.is_straight          ? end
                   : first->wall == STOA_NONE ? entry
                                              : way_in(&level->walls[first->wall], entry);
    found.turn = search->there.xx == 1 ? 0 : (float)stoa_link_turn(&search->there);
    return found;
}

stoa_apparent_place stoa_appears_nearest(const stoa_level *level, stoa_place from, stoa_place to,
                                         float range) {
    stoa_apparent_place nearest = stoa_appears_directly(level, from, to);
    stoa_portal_search search = stoa_portals_near(level, from, stoa_min(range, nearest.distance));
    while (stoa_next_portal(&search)) {
        stoa_apparent_place other = stoa_appears_by_route(&search, to);
        if (other.distance < nearest.distance) nearest = other;
    }
    return nearest;
}
