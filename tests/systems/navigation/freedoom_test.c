// On real maps, a path exists exactly when a body can walk there.
#include "level_fixture.h"

#include <stdio.h>
#include <unistd.h>

static const char *const sample[] = {"MAP01", "MAP12"};

static void on_each_map(void (*check)(site *here, test_random *random)) {
    for (uint32_t i = 0; i < (test_full() ? 32 : sizeof sample / sizeof *sample); i++) {
        char name[16];
        snprintf(name, sizeof name, "MAP%02u", i + 1);
        site here = site_of(test_map_open("freedoom2.wad", NULL, test_full() ? name : sample[i]),
                            (stoa_nav_desc){0});
        size_t count;
        stoa_trigger_state *triggers = stoa_write_all(here.world, stoa_trigger_state, &count);
        while (count--) triggers[count].spent = true; // So that the level stands still.
        check(&here, &(test_random){i});
        site_close(&here);
    }
}

// The bodies are not solid, so all walk at once.
static void walk_paths(site *here, test_random *random) {
    enum {
        WALKERS = 60
    };
    stoa_entity walkers[WALKERS];
    stoa_path_desc asked[WALKERS];
    uint32_t count = 0;
    float longest = 0;

    for (int tries = 0; tries < 100 * WALKERS && count < WALKERS; tries++) {
        stoa_path_desc desc = {.from = test_standing_place(here->map, random),
                               .options.drops = tries % 2};
        desc.to = test_standing_place(here->map, random);
        if (!has_path(here, desc)) continue;
        longest = stoa_max(longest, here->path.length);
        asked[count] = desc;
        walkers[count++] = test_spawn_walker(
            here->world, desc.from, false,
            (stoa_path_follower){.goal = desc.to.position, .speed = 240, .options = desc.options});
    }
    cr_assert_eq(count, WALKERS);
    run_ticks(here->world, (int)(longest / 240 * 1.5f + 3) * SECOND);
    for (uint32_t i = 0; i < count; i++) {
        stoa_vec3 from = asked[i].from.position, to = asked[i].to.position,
                  end = position_of(here, walkers[i]);
        cr_expect(status_of(here, walkers[i]) == STOA_PATH_ARRIVED &&
                      stoa_distance(stoa_xy(end), stoa_xy(to)) < 16,
                  "%s: from %g,%g to %g,%g (drops %d), it ends at %g,%g,%g with status %d",
                  here->map->name, from.x, from.y, to.x, to.y, asked[i].options.drops, end.x, end.y,
                  end.z, status_of(here, walkers[i]));
    }
}

Test(freedoom, a_body_can_walk_every_path) {
    on_each_map(walk_paths);
}

// It is a little wider than the paths' body, as the grid may miss a place where one only just fits.
static void wander(site *here, test_random *random) {
    stoa_space space = stoa_space_of(here->world, here->map->level);

    int missed = 0;
    for (int walk = 0; walk < 200; walk++) {
        stoa_place from = test_standing_place(here->map, random);
        stoa_position position = {from.position, from.sector};
        stoa_body body = test_walker_body(false);
        body.radius += 2;
        for (int leg = 0; leg < 40; leg++) {
            stoa_vec3 step =
                stoa_with_z(stoa_with_length(stoa_heading(test_between(random, 0, 360)), 8), 0);
            for (int i = 0; i < 40; i++)
                if (stoa_try_step(space, NULL, (stoa_entity){0}, &body, &position, step).blocked)
                    break;
        }
        missed +=
            !has_path(here, (stoa_path_desc){.from = from, .to = {position.at, position.sector}});
    }
    // Of the 6,400 walks of a full run, one in MAP10 and one in MAP23 find such a place even so.
    cr_expect_leq(missed, test_full(), "%s: %d walks have no path", here->map->name, missed);
}

Test(freedoom, a_map_whose_lines_cross_is_covered_and_no_more) {
    const char *file = TEST_SOURCE_DIR "/../shared/corpus/doom/attic042_boom_huge.wad";
    if (access(file, R_OK) != 0) cr_skip_test("no corpus");
    site here = site_of(test_map_open("freedoom2.wad", file, NULL), (stoa_nav_desc){0});
    stoa_place start = {here.map->start.position, here.map->start.sector};
    cr_expect(has_path(&here, (stoa_path_desc){.from = start, .to = start}));
    site_close(&here);
}

Test(freedoom, there_is_a_path_to_wherever_a_body_wanders) {
    on_each_map(wander);
}
