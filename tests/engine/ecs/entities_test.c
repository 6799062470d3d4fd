#include "colony.h"
#include "expect.h"
#include "sampling.h"

enum {
    BEINGS = 300
};

typedef struct being {
    stoa_entity id;
    bool alive;
    float place, drift, scent; // 0 if it has none.
} being;

static void change(stoa_world *world, being *one, test_random *random) {
    float value = (float)(1 + test_below(random, 1000)), kept = one->alive ? value : 0;
    switch (test_below(random, 9)) {
    case 0:
        stoa_destroy(world, one->id);
        *one = (being){.id = one->id};
        break;
    case 1: stoa_remove(world, one->id, place), one->place = 0; break;
    case 2: stoa_remove(world, one->id, drift), one->drift = 0; break;
    case 3: stoa_remove(world, one->id, scent), one->scent = 0; break;
    case 4: stoa_add(world, one->id, place, .at.x = value), one->place = kept; break;
    case 5: stoa_add(world, one->id, drift, .speed.x = value), one->drift = kept; break;
    case 6: stoa_add(world, one->id, scent, value), one->scent = kept; break;
    default:
        if (!one->alive) *one = (being){stoa_spawn(world), .alive = true};
    }
}

static bool reads_agree(const stoa_world *world, const being *one) {
    const place *its_place = stoa_read(world, one->id, place);
    const drift *its_drift = stoa_read(world, one->id, drift);
    const scent *its_scent = stoa_read(world, one->id, scent);
    return stoa_alive(world, one->id) == one->alive &&
           (its_place ? its_place->at.x : 0) == one->place &&
           (its_drift ? its_drift->speed.x : 0) == one->drift &&
           (its_scent ? its_scent->strength : 0) == one->scent;
}

// Returns the number of spans, or -1 unless the query visits exactly the expected entities.
static int check_query(stoa_query query, const being *beings, bool needs_scent) {
    bool seen[BEINGS] = {0};
    int spans = 0;
    for (; stoa_next_span(&query); spans++) {
        for (size_t i = 0; i < query.count; i++) {
            size_t k = 0;
            while (k < BEINGS && !stoa_same_entity(beings[k].id, query.ids[i])) k++;
            if (k == BEINGS || seen[k] ||
                stoa_span_read(&query, place)[i].at.x != beings[k].place ||
                stoa_span_read(&query, drift)[i].speed.x != beings[k].drift)
                return -1;
            seen[k] = true;
        }
    }
    for (size_t k = 0; k < BEINGS; k++)
        if (seen[k] !=
            (beings[k].place > 0 && beings[k].drift > 0 && (beings[k].scent > 0 || !needs_scent)))
            return -1;
    return spans;
}

Test(entities, a_world_and_its_queries_agree_with_a_naive_model) {
    test_random random = {7};
    stoa_world *world = WORLD_WITH(drift, scent);
    being beings[BEINGS] = {0};
    for (int round = 0; round < (test_full() ? 20000 : 600); round++) {
        for (uint32_t i = test_below(&random, 1u << round % 10); i; i--)
            change(world, &beings[test_below(&random, BEINGS)], &random);
        bool merged = test_below(&random, 2);
        if (merged) step_world(world, 1);
        size_t alive = 0, agreeing = 0;
        for (size_t k = 0; k < BEINGS; k++) {
            alive += beings[k].alive;
            agreeing += reads_agree(world, &beings[k]);
        }
        int spans = check_query(stoa_each(world, drift, place), beings, false);
        cr_assert(agreeing == BEINGS && stoa_world_entities(world) == alive && spans >= 0 &&
                      check_query(stoa_each(world, place, drift), beings, false) >= 0 &&
                      check_query(stoa_each(world, place, scent, drift), beings, true) >= 0 &&
                      check_query(stoa_each(world, scent, place, drift), beings, true) >= 0,
                  "round %d", round);
        cr_assert(!merged || spans <= 1, "a pair is one span after a merge; round %d", round);
    }
    stoa_world_destroy(world);
}

// A loaded world aligns its pairs afresh, so it would part from the original if this moved a row.
Test(entities, aligning_a_pair_again_moves_nothing) {
    stoa_world *world = WORLD_WITH(drift);
    for (int i = 0; i < BEINGS; i++) {
        stoa_entity id = stoa_spawn(world);
        if (i % 2) stoa_add(world, id, place, .at.x = (float)i);
        if (i % 3) stoa_add(world, id, drift, .speed.x = (float)i);
    }
    step_world(world, 1);
    drift before[BEINGS / 3 * 2];
    memcpy(before, stoa_read_all(world, drift, NULL), sizeof before);
    stoa_add(world, stoa_spawn(world), place, .at.x = 0);
    step_world(world, 1);
    cr_expect_arr_eq(stoa_read_all(world, drift, NULL), before, sizeof before);
    stoa_world_destroy(world);
}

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
    stoa_world *world = WORLD_WITH(drift), *snapshot = NULL;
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
