#include "explorer.h"
#include "floor_fixture.h"
#include "require.h"
#include "sampling.h"

#include <stoa/space.h>

#include <string.h>

typedef struct census {
    uint32_t mirrors, dark_halls, slopes, skies, portals, lifts;
} census;

static void count_features(const stoa_map *map, exploration found, census *seen) {
    const stoa_sector *sectors = stoa_level_sectors(map->level);
    for (uint32_t i = 0; i < stoa_level_sector_count(map->level); i++) {
        stoa_box box = stoa_sector_box(map->level, i);
        seen->dark_halls += sectors[i].light < 0.2f && box.high.x - box.low.x > 512;
        seen->slopes += sectors[i].floor.slope.x != 0 || sectors[i].floor.slope.y != 0;
        seen->skies += sectors[i].ceiling.sky;
    }
    for (uint32_t i = 0; i < stoa_level_wall_count(map->level); i++)
        seen->mirrors += (stoa_level_walls(map->level)[i].flags & STOA_WALL_MIRROR) != 0;
    seen->portals += found.portal_crossings;
    seen->lifts += found.lift_rides;
}

// Such as an alcove that has missed its wall. Returns a sector, or STOA_NONE.
static uint32_t find_island(const stoa_map *map) {
    uint32_t sectors = stoa_level_sector_count(map->level), island = STOA_NONE;
    const stoa_wall *walls = stoa_level_walls(map->level);
    bool *joined = calloc(sectors, sizeof *joined);
    TEST_REQUIRE(joined);
    joined[map->start.sector] = true;
    for (bool spread = true; spread;) {
        spread = false;
        for (const stoa_wall *wall = walls; wall < walls + stoa_level_wall_count(map->level);
             wall++)
            if (joined[wall->sector] && wall->behind != STOA_NONE && !joined[wall->behind])
                spread = joined[wall->behind] = true;
    }
    for (uint32_t i = 0; i < sectors; i++)
        if (!joined[i]) island = i;
    free(joined);
    return island;
}

static void sweep_floor(uint32_t seed, uint32_t depth, bool jumps_too, census *seen) {
    fixture_visit(seed, depth);
    const stoa_map *map = fixture->map;
    const char *note = map->warnings.count      ? map->warnings.lines[0]
                       : map->unsupported.count ? map->unsupported.lines[0]
                                                : NULL;
    cr_expect(!note, "seed %u, floor %u: %s", seed, depth, note);
    uint32_t island = find_island(map);
    stoa_vec2 at = island == STOA_NONE ? (stoa_vec2){0} : stoa_sector_box(map->level, island).low;
    cr_expect_eq(island, STOA_NONE, "seed %u, floor %u: an island at %.0f,%.0f", seed, depth, at.x,
                 at.y);
    cr_expect_gt(map->counts.secrets, 0, "seed %u, floor %u has no secret", seed, depth);
    for (int jumps = 0; jumps <= jumps_too; jumps++) {
        exploration found = explore(fixture, jumps);
        cr_expect(!*found.fault, "seed %u, floor %u, %s: %s", seed, depth,
                  jumps ? "jumping" : "walking", found.fault);
        cr_expect_gt(found.key_rounds, 0, "seed %u, floor %u has no lock", seed, depth);
        count_features(map, found, seen);
    }
}

// What a jump reaches depends on the room alone, so a tenth of the seeds is plenty for that.
FLOOR_TEST(floors, have_no_warning_no_trap_and_each_key_before_its_door) {
    uint32_t seeds = test_full() ? 1000 : 2;
    census seen = {0};
    for (uint32_t seed = 1; seed <= seeds; seed++)
        for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++)
            sweep_floor(seed, depth, seed % 10 == 1, &seen);
    cr_expect(seen.mirrors && seen.dark_halls && seen.slopes && seen.skies && seen.portals &&
              seen.lifts);
}
