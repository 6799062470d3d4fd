// Random input in real maps. Doors stay shut here, so it also sets out from where things stand.
#include "maps.h"
#include "sampling.h"
#include "walker.h"

#include <glob.h>

enum {
    TICKS = 10000,
    OTHER_STARTS = 20,
};

static double expect_stays_inside(const stoa_map *map, const char *file, const stoa_thing *from,
                                  uint64_t seed, int ticks) {
    walker player = walker_in(map->level, from->sector, from->position.x, from->position.y);
    int tick = wander(&player, seed, ticks);
    stoa_vec3 at = player.position.at;
    cr_expect_eq(tick, -1, "%s %s, from (%g, %g): tick %d ended at (%g, %g, %g)", file, map->name,
                 from->position.x, from->position.y, tick, at.x, at.y, at.z);
    return player.travelled;
}

static void wander_map(const stoa_map *map, const char *file, test_random *random) {
    double travelled = expect_stays_inside(map, file, &map->start, test_bits(random), TICKS);
    for (int i = 0; i < OTHER_STARTS && map->thing_count; i++) {
        const stoa_thing *thing = &map->things[test_below(random, map->thing_count)];
        if (thing->sector != STOA_NONE)
            travelled +=
                expect_stays_inside(map, file, thing, test_bits(random), TICKS / OTHER_STARTS);
    }
    cr_expect_gt(travelled, TICKS, "%s %s: stuck, after %g units", file, map->name, travelled);
}

// A quick run takes about one map in `one_in`. Returns how many maps it took.
static int wander_pack(const char *base, const char *file, uint32_t one_in, test_random *random) {
    test_map opened = test_packs_open(base, file);
    int taken = 0;
    for (uint32_t i = 0; i < stoa_packs_map_count(opened.packs); i++) {
        test_random own = {test_bits(random)}; // So that a sample walks as the full run does.
        if (test_below(&own, one_in) != 0 && !test_full()) continue;
        stoa_error err;
        stoa_map *map = stoa_map_load(opened.packs, i, &err);
        cr_assert_not_null(map, "%s", err.message);
        wander_map(map, base ? base : file, &own);
        stoa_map_destroy(map);
        taken++;
    }
    test_map_close(&opened);
    return taken;
}

Test(wander, never_leaves_a_freedoom_map) {
    test_random random = {1};
    int taken = 0;
    for (int i = 0; i < 3; i++) taken += wander_pack(TEST_FREEDOOM_WADS[i], NULL, 8, &random);
    cr_expect_geq(taken, test_full() ? 100 : 5);
}

Test(wander, never_leaves_the_gallery) {
    cr_expect_eq(wander_pack(NULL, TEST_SOURCE_DIR "/game/gallery/pack", 1, &(test_random){2}), 7);
}

Test(wander, never_leaves_a_corpus_map) {
    glob_t found;
    if (glob(TEST_SOURCE_DIR "/../shared/corpus/{doom,hexen,udmf,pk3,build}/*", GLOB_BRACE, NULL,
             &found))
        cr_skip_test("there is no ../shared/corpus");
    test_random random = {3};
    int taken = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        taken += wander_pack(NULL, found.gl_pathv[i], 3, &random);
    cr_expect_geq(taken, test_full() ? (int)found.gl_pathc : 1);
    globfree(&found);
}
