#include "colony.h"
#include "expect.h"

Test(entities, a_dead_id_stays_dead_however_often_its_slot_is_reused) {
    stoa_world *world = WORLD_WITH(scent);
    stoa_entity ids[400];
    for (int i = 0; i < 400; i++) {
        stoa_add(world, ids[i] = stoa_spawn(world), scent, i);
        int haunted = 0;
        for (int k = 0; k < i; k++) {
            stoa_add(world, ids[k], scent, -1);
            stoa_remove(world, ids[k], scent);
            stoa_destroy(world, ids[k]);
            haunted += stoa_alive(world, ids[k]) || stoa_read(world, ids[k], scent);
        }
        cr_assert(!haunted && stoa_read(world, ids[i], scent)->strength == i, "reuse %d", i);
        if (i % 2) stoa_remove(world, ids[i], scent);
        stoa_destroy(world, ids[i]);
        stoa_add(world, ids[i], scent, -1);
        cr_assert_null(stoa_read(world, ids[i], scent), "reuse %d", i);
    }
    stoa_world_destroy(world);
}

Test(entities, a_component_can_be_copied_from_its_own_array_as_that_grows) {
    stoa_world *world = WORLD_WITH(scent);
    stoa_entity first = stoa_spawn(world), last = first;
    stoa_add(world, first, scent, 5);
    for (int i = 0; i < 100; i++)
        stoa_scope_add(stoa_scope_of(world), last = stoa_spawn(world), stoa_type_of(scent),
                       stoa_read(world, first, scent));
    cr_expect_eq(stoa_read(world, last, scent)->strength, 5);
    stoa_world_destroy(world);
}

Test(entities, destroying_reaches_every_one_of_the_most_types) {
    static stoa_type types[STOA_MAX_TYPES + 1];
    static char names[STOA_MAX_TYPES + 1][16];
    stoa_world *world = stoa_world_create(NULL, NULL);
    stoa_entity doomed = stoa_spawn(world), spared = stoa_spawn(world);
    for (int i = 0; i <= STOA_MAX_TYPES; i++) {
        snprintf(names[i], sizeof names[i], "tag%d", i);
        types[i] = (stoa_type){.c_name = names[i], .size = 1, .alignment = 1};
        cr_assert_eq(stoa_world_register(world, &types[i], NULL), i < STOA_MAX_TYPES);
        if (i < STOA_MAX_TYPES)
            stoa_scope_add(stoa_scope_of(world), i % 3 ? doomed : spared, &types[i], NULL);
    }
    stoa_destroy(world, doomed);
    for (int i = 0; i < STOA_MAX_TYPES; i++) {
        size_t count;
        stoa_scope_read_all(stoa_scope_of(world), &types[i], &count);
        cr_assert_eq(count, i % 3 == 0, "type %d", i);
    }
    stoa_world_destroy(world);
}

Test(entities, clearing_leaves_nothing_alive_and_resets_singletons) {
    stoa_world *world = WORLD_WITH(place, weather, bite);
    stoa_entity old = stoa_spawn(world);
    stoa_add(world, old, place, .at.x = 1);
    stoa_emit(world, bite, old, 1);
    stoa_write_singleton(world, weather)->wind = 3;
    stoa_world_clear(world);
    size_t bites;
    stoa_events(world, bite, &bites);
    cr_expect(!stoa_world_entities(world) && !bites && !stoa_read(world, old, place));
    cr_expect_eq(stoa_read_singleton(world, weather)->wind, 0);
    cr_expect_not(stoa_same_entity(stoa_spawn(world), old));
    stoa_world_destroy(world);
}

Test(entities, misuse_is_a_fault_that_names_the_type) {
    stoa_world *world = WORLD_WITH(weather);
    stoa_add(world, stoa_spawn(world), place, .at.x = 1);
    EXPECT_FAILURE(stoa_world_step(world, &err), "place is not a registered component");
    EXPECT_FAILURE(stoa_world_save(world, "never written", NULL, &err), "was not saved");
    stoa_world_destroy(world);

    world = WORLD_WITH(weather);
    stoa_add(world, stoa_spawn(world), weather, 1);
    EXPECT_FAILURE(stoa_world_check(world, &err), "weather is not a registered component");
    stoa_world_destroy(world);

    world = WORLD_WITH(place);
    cr_expect_eq(stoa_read_singleton(world, weather)->wind, 0);
    EXPECT_FAILURE(stoa_world_check(world, &err), "weather is not registered");
    stoa_world_destroy(world);
}

Test(entities, a_snapshot_keeps_the_flagged_types_as_they_were) {
    stoa_world *world = WORLD_WITH(place, drift), *snapshot = NULL;
    for (int i = 0; i < 100; i++) {
        stoa_entity id = stoa_spawn(world);
        stoa_add(world, id, place, .at.x = 1);
        stoa_add(world, id, drift, .speed.x = 1);
        ASSERT_SUCCESS(stoa_world_snapshot(world, &snapshot, &err));
        stoa_write(world, id, place)->at.x = 2;
        cr_assert(stoa_read(snapshot, id, place)->at.x == 1 && stoa_alive(snapshot, id));
        cr_assert_null(stoa_read(snapshot, id, drift));
    }
    stoa_world_destroy(snapshot);
    stoa_world_destroy(world);
}
