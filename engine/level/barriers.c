#include "level_internal.h"

#include <stoa/array.h>
#include <stoa/barriers.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#include <stdlib.h>
#include <xxhash.h>

stoa_vec2 stoa_barrier_corner(const stoa_barrier *barrier, uint32_t corner) {
    float along = corner == 1 || corner == 2 ? barrier->half_length : -barrier->half_length;
    float across = corner >= 2 ? barrier->half_width : -barrier->half_width;
    stoa_vec2 left = {-barrier->axis.y, barrier->axis.x};
    return stoa_add_scaled(stoa_add_scaled(barrier->centre, barrier->axis, along), left, across);
}

double stoa_barrier_distance(const stoa_barrier *barrier, double x, double y) {
    x -= barrier->centre.x;
    y -= barrier->centre.y;
    double along = fabs(x * barrier->axis.x + y * barrier->axis.y) - barrier->half_length;
    double across = fabs(y * barrier->axis.x - x * barrier->axis.y) - barrier->half_width;
    along = along > 0 ? along : 0;
    across = across > 0 ? across : 0;
    return sqrt(along * along + across * across);
}

// Each barrier spreads from its own sector through the openings that its box touches.
typedef struct flood {
    const stoa_level *level;
    uint32_t *last_barrier;                 // By sector: the latest to reach it, plus 1.
    STOA_ARRAY(uint32_t) sectors, barriers; // Pairs.
    bool out_of_memory;
} flood;

static void reach(flood *work, uint32_t barrier, uint32_t sector) {
    if (sector == STOA_NONE || work->last_barrier[sector] == barrier + 1) return;
    work->last_barrier[sector] = barrier + 1;
    work->out_of_memory |=
        !stoa_array_add(work->sectors, sector) || !stoa_array_add(work->barriers, barrier);
}

// A plane portal that shifts what passes it leads somewhere else, where the barrier is not.
static void pass_planes(flood *work, uint32_t barrier, stoa_vec2 centre, uint32_t sector) {
    const stoa_level *level = work->level;
    stoa_box box = level->sector_boxes[sector];
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        stoa_plane_id plane = {.sector = sector, .ceiling = ceiling};
        uint32_t number = stoa_plane_link(level, plane);
        if (number == STOA_NONE) continue;
        const stoa_link *link = &level->links[number];
        if (link->dx != 0 || link->dy != 0 || link->dz != 0) continue;
        reach(work, barrier,
              stoa_open_sector_beyond(stoa_level_at_rest(level), plane,
                                      stoa_clamp(centre.x, box.low.x, box.high.x),
                                      stoa_clamp(centre.y, box.low.y, box.high.y)));
    }
}

static void spread(flood *work, uint32_t index, const stoa_barrier *barrier) {
    const stoa_level *level = work->level;
    stoa_box box = EMPTY_BOX;
    for (uint32_t i = 0; i < 4; i++) {
        stoa_vec2 at = stoa_barrier_corner(barrier, i);
        grow(&box, (stoa_box){{at.x - 1, at.y - 1}, {at.x + 1, at.y + 1}});
    }
    uint32_t next = work->sectors.count;
    reach(work, index, barrier->sector);
    for (; next < work->sectors.count; next++) {
        uint32_t sector = work->sectors.items[next];
        for (uint32_t wall = STOA_NONE;
             (wall = stoa_sector_next_wall(level, sector, box, wall)) != STOA_NONE;)
            if (level->walls[wall].link == STOA_NONE) reach(work, index, level->walls[wall].behind);
        pass_planes(work, index, barrier->centre, sector);
    }
}

static bool check(const stoa_level *level, const stoa_barrier *barrier, stoa_error *err) {
    const float far = 4.0f * STOA_LEVEL_MAX_COORDINATE;
    const float values[] = {barrier->centre.x,   barrier->centre.y, barrier->half_length,
                            barrier->half_width, barrier->bottom,   barrier->top};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        if (!(fabsf(values[i]) <= far))
            return stoa_fail(err, STOA_ERR_LIMIT, "is not within %g units of the origin", far);
    if (barrier->half_length < 0 || barrier->half_width < 0 || barrier->top < barrier->bottom ||
        !(fabsf(stoa_dot(barrier->axis, barrier->axis) - 1) < 1e-3f))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "has a negative size, or no unit axis");
    if (barrier->group > level->group_count)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "uses wall group %u, but the level has %u",
                         barrier->group, level->group_count);
    return barrier->sector < level->sector_count ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "names sector %u, but the level has %u",
                     barrier->sector, level->sector_count);
}

static bool index_barriers(stoa_level *level, flood *work, const stoa_barrier *barriers,
                           uint32_t count, stoa_error *err) {
    for (uint32_t i = 0; i < count; i++) {
        if (!check(level, &barriers[i], err)) return stoa_fail_in(err, "solid sprite %u", i);
        spread(work, i, &barriers[i]);
        if (work->out_of_memory) return stoa_fail_memory(err);
        if (work->sectors.count > STOA_MAX_BARRIER_PLACES)
            return stoa_fail(err, STOA_ERR_LIMIT, "solid sprites reach into sectors over %d times",
                             STOA_MAX_BARRIER_PLACES);
    }
    buckets *sorted = &level->sector_barriers;
    if (!stoa__sort_into_buckets(&level->arena, work->sectors.items, work->sectors.count,
                                 level->sector_count, sorted))
        return stoa_fail_memory(err);
    for (uint32_t i = 0; i < work->sectors.count; i++)
        sorted->items[i] = work->barriers.items[sorted->items[i]];
    level->barriers = stoa_arena_copy(&level->arena, barriers, count, sizeof *barriers);
    return level->barriers || stoa_fail_memory(err);
}

bool stoa_level_add_barriers(stoa_level *level, const stoa_barrier *barriers, uint32_t count,
                             stoa_error *err) {
    if (level->barriers) return stoa_fail(err, STOA_ERR_USAGE, "the level has barriers already");
    if (!count) return true;
    flood work = {.level = level, .last_barrier = calloc(level->sector_count, sizeof(uint32_t))};
    bool added = work.last_barrier ? index_barriers(level, &work, barriers, count, err)
                                   : stoa_fail_memory(err);
    free(work.last_barrier);
    free(work.sectors.items);
    free(work.barriers.items);
    if (!added) return false;
    level->barrier_count = count;
    const size_t unpadded = offsetof(stoa_barrier, blocks_shots) + sizeof(bool);
    for (uint32_t i = 0; i < count; i++)
        level->fingerprint = XXH3_64bits_withSeed(&barriers[i], unpadded, level->fingerprint) | 1;
    return true;
}

const stoa_barrier *stoa_level_barriers(const stoa_level *level, uint32_t *count) {
    if (count) *count = level->barrier_count;
    return level->barriers;
}

stoa_barrier stoa_space_barrier(stoa_space space, uint32_t index) {
    stoa_barrier posed = space.level->barriers[index];
    if (!posed.group) return posed;
    stoa_link link = stoa_group_link(space, posed.group);
    posed.centre = stoa_xy(stoa_link_point(&link, stoa_with_z(posed.centre, 0)));
    posed.axis = stoa_xy(stoa_link_direction(&link, stoa_with_z(posed.axis, 0)));
    return posed;
}

const uint32_t *stoa_sector_barriers(const stoa_level *level, uint32_t sector, uint32_t *count) {
    *count = 0;
    return level->barriers ? bucket(level->sector_barriers, sector, count) : NULL;
}
