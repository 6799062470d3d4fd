// Who owns a list, and for how long. A mistake here shows best under AddressSanitizer.
#include "shown.h"

#include "state.h"

static stoa_world *world;
static stoa_entity first, second;

static void set_up(void) {
    world = caravan_create_empty();
    stoa_add_default(world, first = stoa_spawn(world), camel);
    stoa_add(world, second = stoa_spawn(world), camel, 0);
}

static void tear_down(void) {
    stoa_world_destroy(world);
}

TestSuite(lists, .init = set_up, .fini = tear_down);

Test(lists, each_change_does_what_it_says) {
    crate *box = &stoa_write(world, second, camel)->saddle;
    stoa_list_append(world, &box->seals, 1);
    stoa_list_append(world, &box->seals, 2, 3);
    stoa_list_insert(world, &box->seals, 0, 8, 9);
    stoa_list_set(world, &box->seals, 2, -1);
    stoa_list_remove(world, &box->seals, 3);
    stoa_list_write(world, &box->seals)[0] = 7;
    stoa_list_append(world, &box->seals, box->seals.items[0]);
    box->label = stoa_string_print(world, "%s%d", stoa_string_text(box->label), 12);
    EXPECT_SHOWN(world, crate, box, "",
                 "{label: \"12\", goods: \"\", weight: 0, seals: [7, 9, -1, 3, 7]}");
    stoa_list_assign(world, &box->seals, box->seals.items + 1, 2);
    EXPECT_SHOWN(world, crate, box, "seals", "[9, -1]");
    stoa_list_assign(world, &box->seals, NULL, 3);
    EXPECT_SHOWN(world, crate, box, "seals", "[0, 0, 0]");
    ASSERT_SUCCESS(stoa_world_check(world, &err));
    stoa_list_set(world, &box->seals, 3, 1);
    EXPECT_FAILURE(stoa_world_check(world, &err), "a list of 3 items has no index 3");
    EXPECT_SHOWN(world, crate, box, "seals", "[0, 0, 0]");
}

Test(lists, a_copy_never_sees_changes_to_its_original) {
    camel *a = stoa_write(world, first, camel), *b = stoa_write(world, second, camel);
    stoa_list_append(world, &a->saddle.seals, 1);
    *b = *a;
    stoa_list_append(world, &a->saddle.seals, 2);
    stoa_list_append(world, &b->saddle.seals, 3);
    stoa_list_write(world, &a->route)[0].x = 9;
    b->panniers[0] = a->saddle;
    a->saddle.seals.count--;
    stoa_list_append(world, &a->saddle.seals, 4);
    EXPECT_SHOWN(world, camel, a, "saddle.seals", "[1, 4]");
    stoa_destroy(world, first);
    force_collection(world);
    const camel *left = stoa_read(world, second, camel);
    EXPECT_SHOWN(world, camel, left, "saddle.seals", "[1, 3]");
    EXPECT_SHOWN(world, camel, left, "panniers[0].seals", "[1, 2]");
    EXPECT_SHOWN(world, camel, left, "route", "[[1, 2, 3], [4, 5, 6]]");
}

Test(lists, adding_and_emitting_copy_the_callers_items) {
    int16_t seals[] = {1, 2};
    crate crates[] = {{.seals = {.items = seals, .count = 2}}};
    stoa_add(world, second, camel, .cargo = {.items = crates, .count = 1});
    stoa_emit(world, sale, .crates = {.items = crates, .count = 1});
    seals[0] = 0;
    crates[0].seals.count = 1;
    EXPECT_SHOWN(world, camel, stoa_read(world, second, camel), "cargo[0].seals", "[1, 2]");
    EXPECT_SHOWN(world, sale, stoa_events(world, sale, NULL), "crates[0].seals", "[1, 2]");
}

Test(lists, a_value_that_is_carried_to_another_world_outlives_its_own) {
    ASSERT_SUCCESS(read_text(world, stoa_type_of(camel), "cargo: [{label: tea, seals: [4]}]",
                             stoa_write(world, first, camel), &err));
    stoa_list_append(world, &stoa_write_singleton(world, ledger)->sales,
                     stoa_string_print(world, "sold"));
    stoa_world *next = caravan_create_empty();
    stoa_entity carried = stoa_spawn(next);
    stoa_scope_add(stoa_scope_of(next), carried, stoa_type_of(camel),
                   stoa_read(world, first, camel));
    stoa_copy(next, ledger, stoa_write_singleton(next, ledger), stoa_read_singleton(world, ledger));
    stoa_world_destroy(world);
    force_collection(world = next);
    EXPECT_SHOWN(world, camel, stoa_read(world, carried, camel), "cargo",
                 "[{label: \"tea\", goods: \"\", weight: 10, seals: [4]}]");
    EXPECT_SHOWN(world, ledger, stoa_read_singleton(world, ledger), "sales",
                 "[\"opened\", \"sold\"]");
}

Test(lists, an_assignment_from_another_world_is_a_fault_and_is_never_followed) {
    stoa_world *other = caravan_create(1), *snapshot = NULL;
    *stoa_write(world, second, camel) = *stoa_read_all(other, camel, NULL);
    stoa_world_destroy(other);
    stoa_world_hash(world);
    ASSERT_SUCCESS(stoa_world_snapshot(world, &snapshot, &err));
    cr_expect_eq(stoa_read(snapshot, second, camel)->route.count, 0);
    stoa_world_destroy(snapshot);
    EXPECT_FAILURE(reload(world, world, &err), "label was assigned from another world");
    EXPECT_FAILURE(stoa_world_step(world, &err), "camel: route was assigned from another world");
    cr_expect_eq(stoa_read(world, second, camel)->route.count, 0);
}

Test(lists, a_snapshot_keeps_what_it_saw) {
    stoa_world *snapshot = NULL;
    for (int round = 0; round < 2; round++) {
        camel *beast = stoa_write(world, second, camel);
        stoa_list_append(world, &beast->diary, stoa_string_print(world, "day %d", round));
        ASSERT_SUCCESS(stoa_world_snapshot(world, &snapshot, &err));
    }
    stoa_list_write(world, &stoa_write(world, second, camel)->diary)[0] = (stoa_string){0};
    stoa_world_destroy(world);
    world = snapshot;
    EXPECT_SHOWN(snapshot, camel, stoa_read(snapshot, second, camel), "diary",
                 "[\"day 0\", \"day 1\"]");
}

Test(lists, a_prototype_from_yaml_lasts_through_ticks_and_loads) {
    camel prototype = {0};
    ASSERT_SUCCESS(read_text(world, stoa_type_of(camel), "diary: [born]", &prototype, &err));
    force_collection(world);
    ASSERT_SUCCESS(reload(world, world, &err));
    stoa_scope_add(stoa_scope_of(world), second, stoa_type_of(camel), &prototype);
    stoa_list_append(world, &stoa_write(world, second, camel)->diary, STOA_STRING("fed"));
    force_collection(world);
    EXPECT_SHOWN(world, camel, &prototype, "diary", "[\"born\"]");
    EXPECT_SHOWN(world, camel, stoa_read(world, second, camel), "diary", "[\"born\", \"fed\"]");
}

Test(lists, memory_follows_what_is_held) {
    crate *box = &stoa_write(world, second, camel)->saddle;
    for (int16_t i = 0; i < 30000; i++) stoa_list_append(world, &box->seals, i);
    cr_expect_lt(world->heap.bytes, 5 * 30000 * sizeof(int16_t), "appending copies too often");
    for (int16_t tick = 0; tick < 200; tick++) {
        stoa_list_set(world, &stoa_write(world, second, camel)->saddle.seals, 0, tick);
        step_world(world, 1);
        cr_assert_lt(world->heap.bytes, 1 << 20);
    }
}

Test(lists, the_hash_sees_items_and_not_where_they_lie) {
    uint64_t hash = stoa_world_hash(world);
    camel *beast = stoa_write(world, first, camel);
    stoa_list_append(world, &beast->route, {7, 8, 9});
    cr_expect_neq(stoa_world_hash(world), hash);
    beast->route.count--;
    beast->saddle.label = stoa_string_print(world, "plain");
    beast->panniers[0].label = (stoa_string)STOA_STRING("");
    cr_expect_eq(stoa_world_hash(world), hash);
    stoa_list_write(world, &beast->route)[1].z = 0;
    cr_expect_neq(stoa_world_hash(world), hash);
}

Test(lists, a_loaded_world_goes_on_as_the_saved_one) {
    stoa_world *unbroken = caravan_create(150), *loaded = caravan_create(3);
    for (int round = 0; round < 6; round++) {
        ASSERT_SUCCESS(reload(unbroken, loaded, &err));
        size_t notes;
        stoa_world_load_notes(loaded, &notes);
        cr_assert_eq(notes, 0);
        for (int tick = 0; tick < 20; tick++) {
            cr_assert_eq(stoa_world_hash(loaded), stoa_world_hash(unbroken), "round %d", round);
            step_world(unbroken, 1);
            step_world(loaded, 1);
        }
    }
    stoa_world_destroy(unbroken);
    stoa_world_destroy(loaded);
}

typedef struct convoy {
    stoa_string name;
    stoa_entity leader;
    STOA_LIST(stoa_entity) followers;
} convoy;
STOA_COMPONENT(convoy, STOA_FIELDS(STOA_FIELD(convoy, name), STOA_FIELD(convoy, leader),
                                   STOA_LIST_FIELD(convoy, followers)));

Test(lists, a_value_copied_to_another_world_outlives_its_own_and_holds_no_entity) {
    stoa_world *other = stoa_world_create(NULL, NULL);
    ASSERT_SUCCESS(stoa_world_register(other, stoa_type_of(convoy), &err));
    convoy value = {.name = stoa_string_print(other, "west"), .leader = stoa_spawn(other)}, copy;
    stoa_list_append(other, &value.followers, stoa_spawn(other), value.leader);
    ASSERT_SUCCESS(stoa_world_copy_value(world, other, stoa_type_of(convoy), &value, &copy, &err));
    cr_expect(value.followers.items[0].bits);
    stoa_world_destroy(other);
    EXPECT_SHOWN(world, convoy, &copy, "",
                 "{name: \"west\", leader: none, followers: [none, none]}");
}
