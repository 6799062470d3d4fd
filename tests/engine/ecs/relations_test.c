#include "expect.h"
#include "sampling.h"
#include "scratch.h"

typedef struct rider {
    int32_t seat;
    stoa_entity mount;
} rider;
STOA_COMPONENT(rider,
               STOA_FIELDS(STOA_FIELD(rider, seat), STOA_FIELD(rider, mount, .parent = true)));

static stoa_entity spawn_rider(stoa_world *world, stoa_entity mount) {
    stoa_entity id = stoa_spawn(world);
    stoa_add(world, id, rider, .mount = mount);
    return id;
}

Test(relations, a_line_of_any_length_goes_with_its_first_and_so_does_a_ring) {
    stoa_world *world = WORLD_WITH(rider);
    stoa_entity first = spawn_rider(world, (stoa_entity){0}), last = first;
    for (int i = 0; i < 100000; i++) last = spawn_rider(world, last);
    stoa_entity spared = spawn_rider(world, (stoa_entity){0});
    step_world(world, 1);
    stoa_write(world, first, rider)->mount = last;
    stoa_destroy(world, last);
    cr_expect(stoa_world_entities(world) == 1 && stoa_alive(world, spared));
    stoa_world_destroy(world);
}

static void destroy_mount(stoa_tick *tick) {
    stoa_destroy(tick, *(stoa_entity *)stoa_tick_context(tick));
}

static void mount_it(stoa_tick *tick) {
    stoa_add(tick, stoa_spawn(tick), rider, .mount = *(stoa_entity *)stoa_tick_context(tick));
}

Test(relations, a_child_that_comes_in_the_tick_of_its_parents_end_goes_too) {
    stoa_world *world = WORLD_WITH(rider);
    stoa_entity mount = stoa_spawn(world);
    ADD_SYSTEM(world, "early", mount_it, &mount, .adds = {STOA_TYPES(rider)});
    ADD_SYSTEM(world, "end", destroy_mount, &mount, .adds = {STOA_TYPES(rider)});
    ADD_SYSTEM(world, "late", mount_it, &mount, .adds = {STOA_TYPES(rider)});
    step_world(world, 1);
    cr_expect_eq(stoa_world_entities(world), 0);
    stoa_world_destroy(world);
}

enum {
    COUNT = 200,
    NOBODY = -1,
};

typedef struct family {
    stoa_entity ids[COUNT];
    bool alive[COUNT];
    int parents[COUNT];
} family;

static void destroy_in_model(family *naive, int who) {
    naive->alive[who] = false;
    for (int i = 0; i < COUNT; i++)
        if (naive->alive[i] && naive->parents[i] == who) destroy_in_model(naive, i);
}

static void change(stoa_world *world, family *naive, test_random random) {
    int who = (int)test_below(&random, COUNT), other = (int)test_below(&random, COUNT);
    stoa_entity id = naive->ids[who];
    uint32_t choice = test_below(&random, 12);
    if (!naive->alive[who]) {
        naive->ids[who] = stoa_spawn(world);
        naive->alive[who] = true;
        naive->parents[who] = NOBODY;
    } else if (choice == 0) {
        stoa_destroy(world, id);
        destroy_in_model(naive, who);
    } else if (choice == 1) {
        stoa_remove(world, id, rider);
        naive->parents[who] = NOBODY;
    } else if (naive->alive[other]) {
        if (choice % 2 && naive->parents[who] != NOBODY)
            stoa_write(world, id, rider)->mount = naive->ids[other];
        else
            stoa_add(world, id, rider, .mount = naive->ids[other]);
        naive->parents[who] = other;
    }
}

Test(relations, agree_with_a_naive_model_and_with_a_loaded_world) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "a.save");
    stoa_world *world = WORLD_WITH(rider), *copy = WORLD_WITH(rider);
    family naive = {0}, twin = {0};
    test_random random = {11};
    for (int round = 0; round < (test_full() ? 200000 : 8000); round++) {
        test_random both = {test_bits(&random)};
        change(world, &naive, both);
        change(copy, &twin, both);
        if (round % 7 == 0) step_world(world, 1), step_world(copy, 1);
        int agreeing = 0;
        for (int i = 0; i < COUNT; i++)
            agreeing += stoa_alive(world, naive.ids[i]) == naive.alive[i];
        if (agreeing != COUNT || stoa_world_hash(world) != stoa_world_hash(copy))
            cr_assert_fail("round %d", round);
        if (round % 500 == 0)
            ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err) &&
                           stoa_world_load(copy, path, &err));
    }
    stoa_world_destroy(copy);
    stoa_world_destroy(world);
    test_scratch_destroy(&scratch);
}
