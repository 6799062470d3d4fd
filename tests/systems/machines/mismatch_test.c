// A world that was not spawned from its level does not run.
#include "level_fixture.h"

#include <stoa/spawn.h>

#include <string.h>

#define DOOR "- {box: [64, 0, 96, 256], ceiling: 0, trigger: {action: door}}"

TestSuite(mismatch, .fini = close_level);

static void expect_failure(stoa_world *faulty, const char *advice) {
    stoa_error err = {0};
    cr_expect_not(stoa_world_step(faulty, &err), "it ran, wanting: %s", advice);
    cr_expect(strstr(err.message, "does not match works") && strstr(err.message, advice), "%s",
              err.message);
}

Test(mismatch, each_system_that_needs_the_spawn_says_that_it_was_forgotten) {
    open_level(ROOM DOOR);
    const stoa_system_desc systems[] = {
        stoa_mover_system(specials),        stoa_trigger_system(specials),
        stoa_light_effect_system(specials), stoa_scrolling_system(specials),
        stoa_hazard_system(specials),       stoa_secret_system(specials),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        stoa_world *bare = stoa_world_create(&(stoa_world_desc){0}, NULL);
        cr_assert(stoa_world_add_system(bare, &systems[i], NULL));
        expect_failure(bare, "call stoa_spawn_sectors and stoa_machinery_spawn");
        stoa_spawn_sectors(bare, map->level);
        expect_failure(bare, "call stoa_machinery_spawn");
        stoa_world_destroy(bare);
    }
}

Test(mismatch, a_trigger_too_many_or_a_second_spawn_fails_the_tick) {
    open_level(ROOM DOOR);
    step(1);
    stoa_add(world, stoa_spawn(world), stoa_trigger_state, .spent = false);
    expect_failure(world, "load only saves of this version");
    open_level(ROOM DOOR);
    stoa_specials_spawn(specials, world);
    expect_failure(world, "spawn the level once");
}
