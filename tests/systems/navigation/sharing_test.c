// One navigation serves systems on several threads, and no history changes its answers.
#include "level_fixture.h"

#include <stoa/core.h>

typedef struct first_tally {
    float length;
} first_tally, second_tally;
STOA_SINGLETON(first_tally, STOA_FIELDS(STOA_FIELD(first_tally, length)));
STOA_SINGLETON(second_tally, STOA_FIELDS(STOA_FIELD(second_tally, length)));

static float measure_a_path(stoa_tick *tick) {
    const site *here = stoa_tick_context(tick);
    test_random random = {stoa_random_below(stoa_tick_random(tick), 1000)};
    stoa_path_desc desc = {.from = test_standing_place(here->map, &random), .options.doors = true};
    desc.to = test_standing_place(here->map, &random);
    stoa_path path = {0};
    float length = stoa_find_path(tick, here->navigation, &desc, &path, NULL) ? path.length : NAN;
    stoa_path_release(&path);
    return length;
}

static void ask_first(stoa_tick *tick) {
    stoa_write_singleton(tick, first_tally)->length += measure_a_path(tick);
}

static void ask_second(stoa_tick *tick) {
    stoa_write_singleton(tick, second_tally)->length += measure_a_path(tick);
}

static stoa_world *busy_world(site *here) {
    const stoa_system_desc askers[] = {{.name = "first",
                                        .run = ask_first,
                                        .context = here,
                                        .reads = {STOA_READS_PATHS},
                                        .writes = {STOA_TYPES(first_tally)}},
                                       {.name = "second",
                                        .run = ask_second,
                                        .context = here,
                                        .reads = {STOA_READS_PATHS},
                                        .writes = {STOA_TYPES(second_tally)}},
                                       {0}};
    stoa_world *world = site_world(here, askers);
    test_random random = {7};
    stoa_entity last = {0};
    for (int i = 0; i < 40; i++) {
        stoa_path_follower follower = {
            .goal = test_standing_place(here->map, &random).position,
            .target = i % 2 ? last : (stoa_entity){0},
            .options = {.drops = true, .doors = true, .lifts = true, .teleports = true}};
        last = test_spawn_walker(world, test_standing_place(here->map, &random), true, follower);
    }
    return world;
}

static uint64_t hash_after(stoa_world *world, const char *layout_name, uint64_t ticks) {
    stoa_error err;
    stoa_layout *layout = stoa_layout_load(layout_name, &err);
    stoa_runner *runner =
        stoa_runner_create(world, &(stoa_runner_desc){.layout = layout, .headless = true}, &err);
    cr_assert(layout && runner && stoa_runner_run(runner, &(stoa_run_desc){.ticks = ticks}, &err),
              "%s", err.message);
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
    return stoa_world_hash(world);
}

Test(sharing, layouts_and_loads_change_nothing) {
    site first = site_of(test_map_open("freedoom2.wad", NULL, "MAP01"), (stoa_nav_desc){0});
    site fresh = site_of(test_map_open("freedoom2.wad", NULL, "MAP01"), (stoa_nav_desc){0});
    stoa_world *serial = busy_world(&first), *wide = busy_world(&first),
               *loaded = busy_world(&fresh);
    cr_expect_eq(hash_after(serial, "single", 100), hash_after(wide, "wide", 100));
    cr_expect_gt(stoa_read_singleton(wide, second_tally)->length, 1000);
    test_scratch folder = test_scratch_create();
    const char *save = test_scratch_path(&folder, "walk.save");
    stoa_error err;
    cr_assert(stoa_world_save(wide, save, NULL, &err) && stoa_world_load(loaded, save, &err), "%s",
              err.message);
    cr_expect_eq(hash_after(serial, "single", 100), hash_after(loaded, "dual", 100));
    test_scratch_destroy(&folder);
    stoa_world_destroy(serial);
    stoa_world_destroy(wide);
    stoa_world_destroy(loaded);
    site_close(&first);
    site_close(&fresh);
}
