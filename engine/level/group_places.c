#include "level_internal.h"

#include <stoa/groups.h>
#include <stoa/vector_math.h>

enum {
    MOST_SECTORS = 64
};

static bool is_listed(const uint32_t *sectors, uint32_t count, uint32_t sector) {
    while (count && sectors[count - 1] != sector) count--;
    return count;
}

uint32_t stoa_sector_near(stoa_space space, stoa_place place, float reach) {
    stoa_vec2 at = stoa_xy(place.position);
    reach += 1; // For rounding.
    stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
    uint32_t sectors[MOST_SECTORS], count = 1;
    sectors[0] = place.sector;
    for (uint32_t i = 0; i < count; i++) {
        if (stoa_sector_contains(space, sectors[i], at)) return sectors[i];
        for (uint32_t index = STOA_NONE;
             count < MOST_SECTORS &&
             (index = stoa_sector_next_wall(space.level, sectors[i], box, index)) != STOA_NONE;) {
            const stoa_wall *rest = &space.level->walls[index];
            if (rest->behind == STOA_NONE || rest->link != STOA_NONE ||
                is_listed(sectors, count, rest->behind))
                continue;
            stoa_wall wall = stoa_space_wall(space, index);
            if (stoa_segment_distance(wall.start, wall.end, at) <= reach)
                sectors[count++] = wall.behind;
        }
    }
    return STOA_NONE;
}

stoa_place stoa_carried_place(stoa_space space, stoa_place at_rest, float *turn) {
    uint32_t group =
        at_rest.sector < space.level->sector_count ? space.level->sectors[at_rest.sector].group : 0;
    *turn = group ? space.sectors[space.level->groups[group - 1].sector].turn : 0;
    if (!group) return at_rest;
    stoa_link link = stoa_group_link(space, group);
    return (stoa_place){stoa_link_point(&link, at_rest.position), at_rest.sector};
}

bool stoa_is_front_wall(const stoa_level *level, uint32_t index) {
    const stoa_wall *wall = &level->walls[index];
    uint32_t front = stoa_level_front_wall(level, wall->line);
    if (front == STOA_NONE || !(wall->flags & STOA_WALL_COPY)) return front == index;
    return level->walls[front].start.x == wall->start.x &&
           level->walls[front].start.y == wall->start.y;
}

static float distance_between_walls(const stoa_wall *a, const stoa_wall *b) {
    if (stoa_straddles(a->start, a->end, b->start, b->end) &&
        stoa_straddles(b->start, b->end, a->start, a->end))
        return 0;
    return fminf(fminf(stoa_segment_distance(a->start, a->end, b->start),
                       stoa_segment_distance(a->start, a->end, b->end)),
                 fminf(stoa_segment_distance(b->start, b->end, a->start),
                       stoa_segment_distance(b->start, b->end, a->end)));
}

stoa_clearance stoa_group_clearance(stoa_space space, uint32_t group, float most,
                                    bool from_other_groups) {
    const stoa_level *level = space.level;
    stoa_clearance least = {.distance = most, .wall = STOA_NONE};
    uint32_t count;
    const uint32_t *walls = stoa_level_group_walls(level, group, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (level->sectors[level->walls[walls[i]].sector].group == group) continue;
        stoa_wall own = stoa_space_wall(space, walls[i]);
        stoa_box box = {
            {fminf(own.start.x, own.end.x) - most, fminf(own.start.y, own.end.y) - most},
            {fmaxf(own.start.x, own.end.x) + most, fmaxf(own.start.y, own.end.y) + most}};
        for (uint32_t index = STOA_NONE;
             (index = stoa_sector_next_wall(level, own.sector, box, index)) != STOA_NONE;) {
            uint32_t other = stoa_level_wall_group(level, index, false);
            if (other && (other == group || !from_other_groups || level->groups[other - 1].roams))
                continue;
            stoa_wall wall = stoa_space_wall(space, index);
            float distance = distance_between_walls(&own, &wall);
            if (distance < least.distance)
                least = (stoa_clearance){.distance = distance, .wall = index};
        }
    }
    return least;
}
