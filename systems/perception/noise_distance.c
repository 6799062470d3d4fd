// An any-angle search (Theta*) over the points at which a noise can bend: the corners that jut into
// a sector, and its openings. Each is tried first in a straight line from earlier bends.
#include "noise.h"

#include <stoa/portals.h>
#include <stoa/ray.h>
#include <stoa/search.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#define MARGIN 0.25f // Map units by which a point keeps off its wall.
#define COST_PER_UNIT 16.0f
#define LONGEST 1e7f // Map units, so that a cost fits 32 bits.

enum {
    BENDS_RECALLED = 4
};

// The points of a wall.
typedef enum point_kind {
    JUTTING_END,
    BEYOND_START,
    BEYOND_END,
    BEYOND_NEAREST,
    POINT_KINDS,
} point_kind;

// Nodes. The rest are numbered by sector as it is reached, then wall, kind and muffles passed.
enum {
    SOURCE,
    LISTENER,
    FIRST_WALL_POINT
};

typedef struct bend {
    stoa_vec2 at;
    uint32_t sector;
    uint32_t muffles;
    uint32_t before; // The last bend's node, or STOA_NONE at the source or after a portal.
    float distance;
    int32_t layers; // Plane portals that it has passed at this spot; below 0 on the way down.
} bend;

typedef struct spreading {
    stoa_space space;
    const stoa_wall *walls;
    stoa_place listener;
    float range;
    bool has_portals; // Then the straight distance to the listener is no bound.
    stoa_search search;
    STOA_ARRAY(bend) bends; // A label's `state` is an index in these.
    uint32_t *first_node;   // By sector; 0 until it is reached.
    uint32_t node_count;
    bool out_of_memory;
} spreading;

static uint32_t cost_of(float distance) {
    return (uint32_t)(distance * COST_PER_UNIT);
}

static float least_left(const spreading *noise, stoa_vec2 at) {
    return noise->has_portals ? 0 : stoa_distance(at, stoa_xy(noise->listener.position));
}

// Carries a noise straight to a point, or returns false.
static bool travel(const spreading *noise, bend *sound, stoa_vec2 to, bool by_portal) {
    stoa_ray ray = stoa_ray_begin(noise->space, sound->sector, sound->at.x, sound->at.y,
                                  (double)to.x - sound->at.x, (double)to.y - sound->at.y);
    ray.limit = 1;
    while (stoa_ray_next_wall(&ray) && ray.t < 1) {
        stoa_wall posed;
        const stoa_wall *wall = stoa_pose_wall(noise->space, noise->walls, ray.wall, &posed);
        sound->muffles += !!(wall->flags & STOA_WALL_MUFFLES);
        if (sound->muffles > MAX_MUFFLES || !stoa__carries_noise(noise->space, wall) ||
            !stoa_ray_pass(&ray) || ray.links > by_portal)
            return false;
    }
    sound->distance += stoa_distance(sound->at, to);
    sound->at = (stoa_vec2){(float)(ray.x + ray.dx), (float)(ray.y + ray.dy)};
    sound->sector = ray.sector;
    sound->layers = 0;
    if (ray.links) sound->before = STOA_NONE;
    return stoa_sector_contains(noise->space, sound->sector, sound->at);
}

// A point of the sector in hand, and the step through a wall that may follow.
typedef struct aim {
    uint32_t node; // For a noise that has passed no muffling wall.
    uint32_t sector;
    stoa_vec2 at, through;
} aim;

static bend bend_at(const spreading *noise, uint32_t node) {
    return noise->bends.items[noise->search.labels.items[node].state];
}

// Returns whether there is no need to try from a later bend, whose way could only be longer.
static bool try_from(spreading *noise, uint32_t from, const aim *point) {
    bend sound = bend_at(noise, from);
    sound.before = from;
    float distance = sound.distance + stoa_distance(sound.at, point->at);
    uint32_t node = point->node == LISTENER ? LISTENER : point->node + sound.muffles;
    if (distance + least_left(noise, point->at) > noise->range ||
        !stoa_search_improves(&noise->search, node, cost_of(distance)))
        return true;
    if (!travel(noise, &sound, point->at, false) || sound.sector != point->sector) return false;
    uint32_t muffles = sound.muffles;
    if ((point->through.x != 0 || point->through.y != 0) &&
        !travel(noise, &sound, stoa_add_scaled(point->at, point->through, 1), true))
        return false;
    node = point->node == LISTENER ? LISTENER : point->node + muffles;
    stoa_search_label label = {.cost = cost_of(distance), .state = noise->bends.count};
    if (!stoa_array_add(noise->bends, sound))
        noise->out_of_memory = true;
    else if (!stoa_search_offer(&noise->search, node, label, cost_of(least_left(noise, sound.at))))
        noise->bends.count--;
    return muffles == bend_at(noise, from).muffles;
}

static void try_point(spreading *noise, uint32_t from, const aim *point) {
    uint32_t chain[BENDS_RECALLED], count = 0;
    for (; from != STOA_NONE && count < BENDS_RECALLED; from = bend_at(noise, from).before)
        chain[count++] = from;
    while (count && !try_from(noise, chain[--count], point)) {
    }
}

static uint32_t next_in_loop(const spreading *noise, uint32_t index) {
    const stoa_wall *wall = &noise->walls[index];
    const stoa_sector *sector = &stoa_level_sectors(noise->space.level)[wall->sector];
    const stoa_wall *first = &noise->walls[sector->first_wall], *next = wall + 1;
    if (next == first + sector->wall_count) next = wall;
    while (next > first && (next->start.x != wall->end.x || next->start.y != wall->end.y)) next--;
    return (uint32_t)(next - noise->walls);
}

static void try_wall(spreading *noise, uint32_t from, uint32_t index, uint32_t first_node) {
    const uint32_t stride = MAX_MUFFLES + 1;
    stoa_wall posed[2];
    const stoa_wall *wall = stoa_pose_wall(noise->space, noise->walls, index, &posed[0]);
    const stoa_wall *next =
        stoa_pose_wall(noise->space, noise->walls, next_in_loop(noise, index), &posed[1]);
    stoa_vec2 along = stoa_with_length(stoa_delta(wall->start, wall->end), 1);
    stoa_vec2 onward = stoa_with_length(stoa_delta(next->start, next->end), 1);
    stoa_vec2 inward = {along.y, -along.x};
    if (stoa_cross(along, onward) > 0) {
        stoa_vec2 off =
            stoa_with_length(stoa_add_scaled(stoa_delta(onward, along), inward, MARGIN), MARGIN);
        try_point(noise, from,
                  &(aim){first_node + JUTTING_END * stride, wall->sector,
                         .at = stoa_add_scaled(wall->end, off, 1)});
    }
    if (!stoa__carries_noise(noise->space, wall)) return;
    float inset = stoa_min(8 * MARGIN, stoa_distance(wall->start, wall->end) / 2);
    stoa_vec2 start = stoa_add_scaled(wall->start, along, inset),
              end = stoa_add_scaled(wall->end, along, -inset);
    const stoa_vec2 points[POINT_KINDS] = {
        [BEYOND_START] = start,
        [BEYOND_END] = end,
        [BEYOND_NEAREST] = stoa_closest_point(start, end, bend_at(noise, from).at)};
    for (uint32_t kind = BEYOND_START; kind < POINT_KINDS; kind++)
        try_point(noise, from,
                  &(aim){first_node + kind * stride, wall->sector,
                         stoa_add_scaled(points[kind], inward, MARGIN),
                         stoa_with_length(inward, -2 * MARGIN)});
}

// Goes straight up or down from a bend, to a node of its own.
static void try_plane(spreading *noise, bend sound, bool up) {
    stoa_plane_id plane = {.sector = sound.sector, .ceiling = up};
    if ((up ? sound.layers < 0 : sound.layers > 0) || abs(sound.layers) == STOA_MAX_STACKED_PORTALS)
        return;
    sound.sector = stoa_open_sector_beyond(noise->space, plane, sound.at.x, sound.at.y);
    if (sound.sector == STOA_NONE) return;
    const stoa_level *level = noise->space.level;
    const stoa_link *link = &stoa_level_links(level)[stoa_plane_link(level, plane)];
    sound.at = stoa_xy(stoa_link_point(link, stoa_with_z(sound.at, 0)));
    sound.before = STOA_NONE;
    sound.layers += up ? 1 : -1;
    stoa_search_label label = {.cost = cost_of(sound.distance), .state = noise->bends.count};
    if (stoa_array_add(noise->bends, sound))
        stoa_search_offer(&noise->search, noise->node_count++, label,
                          cost_of(least_left(noise, sound.at)));
    else
        noise->out_of_memory = true;
}

static void spread_from(spreading *noise, uint32_t node) {
    const uint32_t per_wall = POINT_KINDS * (MAX_MUFFLES + 1);
    bend here = bend_at(noise, node);
    const stoa_sector *sector = &stoa_level_sectors(noise->space.level)[here.sector];
    if (here.sector == noise->listener.sector)
        try_point(noise, node,
                  &(aim){LISTENER, here.sector, .at = stoa_xy(noise->listener.position)});
    if (sector->floor.portal) try_plane(noise, here, false);
    if (sector->ceiling.portal) try_plane(noise, here, true);
    uint32_t *first = &noise->first_node[here.sector];
    if (!*first) {
        *first = noise->node_count;
        noise->node_count += sector->wall_count * per_wall;
    }
    float left =
        noise->range - (here.before == STOA_NONE ? here : bend_at(noise, here.before)).distance;
    stoa_box box = {{here.at.x - left, here.at.y - left}, {here.at.x + left, here.at.y + left}};
    for (uint32_t i = STOA_NONE;
         (i = stoa_sector_next_wall(noise->space.level, here.sector, box, i)) != STOA_NONE;)
        try_wall(noise, node, i, *first + (i - sector->first_wall) * per_wall);
}

static float search_from(spreading *noise, bend source) {
    stoa_search_begin(&noise->search);
    noise->first_node = calloc(stoa_level_sector_count(noise->space.level), sizeof(uint32_t));
    noise->out_of_memory = !noise->first_node || !stoa_array_add(noise->bends, source);
    stoa_search_offer(&noise->search, SOURCE, (stoa_search_label){.cost = 0}, 0);
    for (uint32_t node;
         !noise->out_of_memory && (node = stoa_search_next(&noise->search)) != STOA_NONE;) {
        if (node == LISTENER) return bend_at(noise, node).distance;
        spread_from(noise, node);
    }
    return INFINITY;
}

float stoa_noise_distance(stoa_space space, stoa_place source, stoa_place listener, float range,
                          stoa_error *err) {
    uint32_t sector_count = stoa_level_sector_count(space.level);
    spreading noise = {.space = space,
                       .walls = stoa_level_walls(space.level),
                       .listener = listener,
                       .range = stoa_min(LONGEST, range),
                       .has_portals = stoa_level_has_portals(space.level),
                       .node_count = FIRST_WALL_POINT};
    bend start = {stoa_xy(source.position), source.sector, .before = STOA_NONE}, direct = start;
    stoa_vec2 ear = stoa_xy(listener.position);
    if (source.sector >= sector_count || listener.sector >= sector_count ||
        !isfinite(stoa_distance(start.at, ear)) || !(least_left(&noise, start.at) <= noise.range))
        return INFINITY;
    if (!noise.has_portals && travel(&noise, &direct, ear, false) &&
        direct.sector == listener.sector)
        return direct.distance;
    float distance = search_from(&noise, start);
    bool failed = noise.out_of_memory || noise.search.out_of_memory;
    stoa_search_release(&noise.search);
    free(noise.bends.items);
    free(noise.first_node);
    if (failed) stoa_fail_memory(err);
    return failed ? NAN : distance;
}
