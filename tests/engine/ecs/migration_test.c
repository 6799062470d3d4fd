// Saves that were made before a struct changed.
#include "colony.h"
#include "expect.h"
#include "scratch.h"

typedef struct old_door {
    int16_t speed;
    float removed;
    stoa_entity key;
    uint8_t notches[3];
    int32_t wait;
    char sign[8];
} old_door;
STOA_COMPONENT(old_door, .name = "door",
               STOA_FIELDS(STOA_FIELD(old_door, speed), STOA_FIELD(old_door, removed),
                           STOA_FIELD(old_door, key), STOA_FIELD(old_door, notches),
                           STOA_FIELD(old_door, wait), STOA_FIELD(old_door, sign)));

// Renamed itself, with fields reordered, renamed, retyped, lengthened, added and removed.
typedef struct gate {
    char sign[20];
    int64_t delay;
    uint8_t notches[4];
    int32_t added;
    stoa_entity key;
    double speed;
} gate;
STOA_COMPONENT(gate, .formerly = "portal door",
               .defaults = &(const gate){.added = 42, .notches = {9, 9, 9, 9}},
               STOA_FIELDS(STOA_FIELD(gate, sign), STOA_FIELD(gate, delay, .formerly = "wait"),
                           STOA_FIELD(gate, notches), STOA_FIELD(gate, added),
                           STOA_FIELD(gate, key), STOA_FIELD(gate, speed)));

typedef struct season {
    int32_t month;
} season;
STOA_SINGLETON(season, .defaults = &(const season){6}, STOA_FIELDS(STOA_FIELD(season, month)));

typedef struct narrow_door {
    int8_t wait;
} narrow_door;
STOA_COMPONENT(narrow_door, .name = "door", STOA_FIELDS(STOA_FIELD(narrow_door, wait)));

typedef struct numbered_door {
    int32_t sign;
} numbered_door;
STOA_COMPONENT(numbered_door, .name = "door", STOA_FIELDS(STOA_FIELD(numbered_door, sign)));

STOA_TAG(retired_door, .name = "door");

static test_scratch scratch;
static const char *path;
static stoa_entity doors[2];

static void save_old_world(void) {
    scratch = test_scratch_create();
    path = test_scratch_path(&scratch, "old.save");
    stoa_world *world = WORLD_WITH(old_door, sick);
    for (int i = 0; i < 2; i++) doors[i] = stoa_spawn(world);
    stoa_add(world, doors[0], old_door, 1, 1, doors[1], {7, 7, 7}, 1, "in");
    stoa_add(world, doors[1], old_door, -8, 2.5f, doors[0], {1, 2, 3}, 300, "out");
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    stoa_world_destroy(world);
}

static void tear_down(void) {
    test_scratch_destroy(&scratch);
}

TestSuite(migration, .init = save_old_world, .fini = tear_down);

Test(migration, changed_fields_and_new_types_load) {
    stoa_world *world = WORLD_WITH(season, place, gate);
    stoa_write_singleton(world, season)->month = 1;
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    const gate *loaded = stoa_read(world, doors[1], gate);
    cr_assert_not_null(loaded);
    cr_expect(loaded->speed == -8 && loaded->delay == 300 && loaded->added == 42);
    cr_expect(stoa_same_entity(loaded->key, doors[0]) && stoa_alive(world, loaded->key));
    cr_expect_arr_eq(loaded->notches, ((uint8_t[]){1, 2, 3, 9}), 4);
    cr_expect_str_eq(loaded->sign, "out");
    cr_expect_eq(stoa_read_singleton(world, season)->month, 6);
    stoa_world_destroy(world);
}

Test(migration, a_tag_drops_the_data_of_a_removed_component) {
    stoa_world *world = WORLD_WITH(retired_door);
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    cr_expect_not_null(stoa_read(world, doors[0], retired_door));
    stoa_world_destroy(world);
}

static void expect_note(stoa_world *world, const char *text) {
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    size_t count;
    const stoa_load_note *notes = stoa_world_load_notes(world, &count);
    while (count && strcmp(notes[count - 1].text, text) != 0) count--;
    cr_expect(count, "there is no note \"%s\"", text);
    stoa_world_destroy(world);
}

Test(migration, a_value_that_a_change_would_spoil_is_left_out_and_named) {
    expect_note(WORLD_WITH(narrow_door), "door.wait: 300 no longer fits, so it has its default");
    expect_note(WORLD_WITH(numbered_door),
                "door.sign: was text and is now a number, so it has its default");
    expect_note(WORLD_WITH(place), "door: there is no such component now, so it was dropped");
}
