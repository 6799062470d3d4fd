#include "soundness.h"

#include <criterion/criterion.h>
#include <stoa/ray.h>

#include <math.h>

static bool same(stoa_vec2 a, stoa_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool has_matching_twin(const stoa_wall *walls, const stoa_wall *wall) {
    if (wall->behind == STOA_NONE) return wall->twin == STOA_NONE;
    const stoa_wall *twin = &walls[wall->twin];
    if (twin->sector != wall->behind) return false;
    if (wall->link != STOA_NONE) return true;
    return same(twin->start, wall->end) && same(twin->end, wall->start) &&
           (twin->link != STOA_NONE || &walls[twin->twin] == wall);
}

void expect_sound_walls(const stoa_level *level) {
    const stoa_wall *walls = stoa_level_walls(level);
    uint32_t at = 0;
    for (uint32_t number = 0; number < stoa_level_sector_count(level); number++) {
        const stoa_sector *sector = &stoa_level_sectors(level)[number];
        uint32_t end = at + sector->wall_count, loop = at;
        bool sound = sector->first_wall == at;
        for (; sound && at < end; at++) {
            const stoa_wall *wall = &walls[at];
            sound = wall->sector == number && !same(wall->start, wall->end) &&
                    has_matching_twin(walls, wall);
            if (same(wall->end, walls[loop].start))
                loop = at + 1;
            else
                sound = sound && at + 1 < end && same(wall->end, wall[1].start);
        }
        if (!sound) cr_assert_fail("sector %u, at or before wall %u", number, at);
    }
    cr_assert_eq(at, stoa_level_wall_count(level));
}

stoa_place random_place(const stoa_level *level, test_random *random) {
    for (;;) {
        uint32_t sector = test_below(random, stoa_level_sector_count(level));
        stoa_box box = stoa_sector_box(level, sector);
        if (box.low.x > box.high.x) continue;
        stoa_vec2 point;
        point.x = (float)test_between(random, box.low.x, box.high.x);
        point.y = (float)test_between(random, box.low.y, box.high.y);
        if (stoa_sector_contains(stoa_level_at_rest(level), sector, point))
            return (stoa_place){{point.x, point.y, 0}, sector};
    }
}

int count_leaks(const stoa_level *level, test_random *random, int count) {
    int leaks = 0;
    for (int i = 0; i < count; i++) {
        stoa_place from = random_place(level, random);
        double angle = test_between(random, 0, 2 * M_PI);
        stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(level), from.sector, from.position.x,
                                      from.position.y, cos(angle), sin(angle));
        while (stoa_ray_next_wall(&ray) && stoa_ray_pass(&ray) && ray.links == 0) {
        }
        leaks += ray.wall == STOA_NONE;
    }
    return leaks;
}
