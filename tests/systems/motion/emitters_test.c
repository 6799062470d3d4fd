#include "sampling.h"
#include "shapes.h"

#include <stoa/motion.h>
#include <stoa/private/emissions.h>
#include <stoa/save.h>
#include <stoa/space.h>
#include <stoa/spawn.h>

#include <stdlib.h>

static stoa_level *level;

static stoa_world *new_world(void) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.tick_rate = 10}, NULL);
    stoa_system_desc emitters = stoa_emitter_system(level);
    cr_assert(stoa_world_add_system(world, &emitters, NULL));
    return world;
}

static stoa_world *world;

// The east wall of the first room leads to the second, which is just beyond it.
static void set_up(void) {
    level = test_level_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128),
         TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 3)},
        {TEST_BOX(300, 0, 556, 256), TEST_HEIGHTS(0, 128)});
    world = new_world();
}

static void tear_down(void) {
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

TestSuite(emitters, .init = set_up, .fini = tear_down);

static void step(stoa_world *which, int ticks) {
    stoa_error err;
    while (ticks--) cr_assert(stoa_world_step(which, &err), "%s", err.message);
}

static stoa_entity spawn(float x) {
    stoa_entity entity = stoa_spawn_at(world, (stoa_place){{x, 100, 0}, 0}, 0);
    stoa_add(world, entity, stoa_emitter, .rate = 5, .life = 2);
    return entity;
}

static const stoa_emissions *emissions(void) {
    return stoa_read_singleton(world, stoa_emissions);
}

Test(emitters, a_straight_flight_is_one_stretch_and_a_portal_breaks_it) {
    stoa_entity rocket = spawn(205);
    step(world, 1);
    for (int x = 215; x < 300; x += 10) {
        *stoa_write(world, rocket, stoa_position) =
            (stoa_position){{(float)(x > 256 ? x + 44 : x), 100, 0}, x > 256};
        step(world, 1);
    }
    const stoa_emission *all = emissions()->all.items;
    cr_assert_eq(emissions()->all.count, 4);
    const float starts[] = {205, 205, 309, 309}, steps[] = {0, 10, 0, 10};
    for (int i = 0; i < 4; i++) {
        cr_expect(all[i].first.at.x == starts[i] && all[i].step.x == steps[i], "stretch %d", i);
        cr_expect_eq(all[i].until, i < 3 ? all[i + 1].from : 0);
    }
}

Test(emitters, a_change_leaves_the_earlier_particles_as_they_were_until_they_die) {
    stoa_entity torch = spawn(50);
    step(world, 5);
    stoa_write(world, torch, stoa_emitter)->rate = 9;
    step(world, 1);
    const stoa_emission *all = emissions()->all.items;
    cr_assert_eq(emissions()->all.count, 2);
    cr_expect(all[0].emitter.rate == 5 && all[0].until == 5);
    cr_expect(all[1].emitter.rate == 9 && all[1].started == all[0].started);
    stoa_destroy(world, torch);
    step(world, 20);
    cr_expect_eq(emissions()->all.count, 2);
    step(world, 3);
    cr_expect_eq(emissions()->all.count, 0);
}

Test(emitters, past_the_limit_one_waits_for_room) {
    stoa_entity first = spawn(50), last = first;
    for (int i = 0; i < STOA_MAX_EMISSIONS; i++) last = spawn(60);
    step(world, 1);
    cr_assert_eq(emissions()->all.count, STOA_MAX_EMISSIONS);
    stoa_destroy(world, first);
    step(world, 23);
    cr_assert_eq(emissions()->all.count, STOA_MAX_EMISSIONS);
    cr_expect(stoa_same_entity(emissions()->all.items[0].entity, last));
}

static size_t count_without_emitters(stoa_world *which) {
    size_t count = 0;
    for (stoa_query query = stoa_each(which, stoa_position, stoa_without(stoa_emitter));
         stoa_next_span(&query);)
        count += query.count;
    return count;
}

static void save_and_load(stoa_world *which) {
    size_t size;
    void *bytes = stoa_world_save_bytes(which, NULL, &size, NULL);
    stoa_save *save = stoa_save_open_bytes("save", bytes, size, NULL);
    cr_assert(save && stoa_world_restore(which, save, NULL));
    stoa_save_close(save);
    free(bytes);
}

// The hash covers the order of every component, on which outcomes depend.
Test(emitters, come_and_go_without_changing_the_hash) {
    stoa_world *bare = new_world();
    stoa_entity entities[600] = {0};
    bool emits[600] = {0};
    test_random random = {1};
    for (int round = 0; round < 30; round++) {
        for (int change = 0; change < 200; change++) {
            uint32_t i = test_below(&random, 600), what = test_below(&random, 6);
            stoa_place place = {{(float)test_below(&random, 250), 9, 0}, 0};
            if (!stoa_alive(bare, entities[i])) {
                entities[i] = stoa_spawn_at(bare, place, 0);
                stoa_spawn_at(world, place, 0);
            } else if (what == 0) {
                stoa_destroy(bare, entities[i]);
                stoa_destroy(world, entities[i]);
                emits[i] = false;
            } else if ((emits[i] = what > 2)) {
                stoa_add_default(world, entities[i], stoa_emitter);
            } else {
                stoa_remove(world, entities[i], stoa_emitter);
            }
        }
        step(bare, 1);
        step(world, 1);
        if (round % 10 == 5) save_and_load(world);
        cr_assert_eq(stoa_world_hash(world), stoa_world_hash(bare), "round %d", round);
        size_t expected = 0, count;
        for (int i = 0; i < 600; i++) expected += emits[i];
        stoa_read_all(world, stoa_emitter, &count);
        cr_assert_eq(count, expected);
        cr_assert_eq(count_without_emitters(world), count_without_emitters(bare) - expected);
    }
    stoa_world_destroy(bare);
}
