// Saves of both versions, in structs that have changed since.
#include "scratch.h"
#include "shown.h"

#include "store/stream.h"

#define FLOATS(its_name, ...)                                                                      \
    { .name = its_name, .kind = STOA_FIELD_FLOAT, __VA_ARGS__ }
#define VEC2 .vector = STOA_VECTOR_XY
#define VEC3 .vector = STOA_VECTOR_XYZ
#define SAVED(...)                                                                                 \
    &(stoa_type) {                                                                                 \
        .name = "t", .role = STOA_ROLE_SINGLETON, __VA_ARGS__                                      \
    }

static stoa_world *old_world, *world;
static const stoa_type *type;

static void forget_worlds(void) {
    stoa_world_destroy(old_world);
    stoa_world_destroy(world);
    old_world = world = NULL;
}

TestSuite(changes, .fini = forget_worlds);

static void begin(const stoa_type *was, const char *text, const stoa_type *now) {
    forget_worlds();
    old_world = stoa_world_create(NULL, NULL);
    world = stoa_world_create(NULL, NULL);
    ASSERT_SUCCESS(was = stoa_world_define(old_world, was, NULL, &err));
    ASSERT_SUCCESS(type = stoa_world_define(world, now, NULL, &err));
    ASSERT_SUCCESS(read_text(old_world, was, text,
                             stoa_scope_write_all(stoa_scope_of(old_world), was, NULL), &err));
}

static void expect_loaded(const char *value, const char *all_notes) {
    shown got = show(world, type, stoa_scope_read_all(stoa_scope_of(world), type, NULL), "");
    cr_expect_str_eq(got.text, value, "%s is not %s", got.text, value);
    size_t count;
    const stoa_load_note *notes = stoa_world_load_notes(world, &count);
    char text[1024] = "";
    for (size_t i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s%s %s", i ? ", " : "",
                 notes[i].migrated ? "migrated " : "",
                 (const char *[]){"added", "assumed", "reset", "dropped"}[notes[i].kind],
                 notes[i].path);
    cr_expect_str_eq(text, all_notes, "%s has the notes \"%s\", not \"%s\"", value, text,
                     all_notes);
}

static void expect_change(const stoa_type *was, const char *text, const stoa_type *now,
                          const char *value, const char *notes) {
    begin(was, text, now);
    ASSERT_SUCCESS(reload(old_world, world, &err));
    expect_loaded(value, notes);
}

// As the first release wrote one singleton whose fields are all numbers.
static void put_version_1(stoa__writer *writer, const stoa_type *was, const char *value) {
    size_t section = stoa__begin_section(writer, "world");
    stoa__put(writer, (char[2 + 2 * sizeof(uint64_t)]){0}, 2 + 2 * sizeof(uint64_t));
    stoa__put32(writer, 35);
    stoa__end_section(writer, section);
    stoa__end_section(writer, stoa__begin_section(writer, "ids"));
    section = stoa__begin_section(writer, "values");
    stoa__put_text(writer, "t");
    uint32_t columns = 0;
    while (was->fields[columns].name) columns++;
    stoa__put(writer, (uint32_t[]){STOA_ROLE_SINGLETON, 1, columns}, 3 * sizeof(uint32_t));
    for (const stoa_field *field = was->fields; field->name; field++) {
        stoa__put_text(writer, field->name);
        stoa__put(writer, (uint32_t[]){field->kind, field->size / 4}, 2 * sizeof(uint32_t));
        stoa__put(writer, value + field->offset, field->size);
    }
    stoa__end_section(writer, section);
}

static void expect_from_version_1(const stoa_type *was, const char *text, const stoa_type *now,
                                  const char *value, const char *notes) {
    begin(was, text, now);
    was = stoa_world_type(old_world, 0);
    stoa__buffer stream = {0}, block = {0};
    stoa__writer writer;
    stoa__start_writing(&writer, &stream, NULL);
    put_version_1(&writer, was, stoa_scope_read_all(stoa_scope_of(old_world), was, NULL));
    cr_assert(stoa__flush(&writer) &&
              stoa__pack_block((stoa__file_format){"save", 1}, &stream, &block, NULL));
    stoa_save *save;
    ASSERT_SUCCESS(save = stoa_save_open_bytes("old", block.bytes, block.size, &err));
    ASSERT_SUCCESS(stoa_world_restore(world, save, &err));
    expect_loaded(value, notes);
    stoa_save_close(save);
    free(stream.bytes);
    free(block.bytes);
}

STOA_ENUM(two, STOA_NAME(0, "idle"), STOA_NAME(1, "hunt"), STOA_NAME(2, "flee"));
STOA_ENUM(more, STOA_NAME(0, "idle"), STOA_NAME(1, "alert"),
          STOA_NAME(2, "chase", .formerly = "hunt"));
#define STATES(E) STOA_FIELDS({.name = "s", .kind = STOA_FIELD_INT32, .length = 4, .names = (E)})

Test(changes, an_enum_goes_by_name) {
    expect_change(SAVED(STATES(stoa_names_of(two))), "s: [hunt, flee, idle, 9]",
                  SAVED(STATES(stoa_names_of(more))), "{s: [chase, idle, idle, 9]}", "reset t.s[]");
    expect_from_version_1(SAVED(STATES(NULL)), "s: [1, 2, 0, 9]", SAVED(STATES(stoa_names_of(two))),
                          "{s: [hunt, flee, idle, 9]}", "assumed t.s[]");
}

Test(changes, vectors_keep_their_shape) {
    const stoa_type *two_vec2 = SAVED(STOA_FIELDS(FLOATS("r", VEC2, .length = 2)));
    const char *route = "r: [[1, 2], [3, 4]]";
    expect_change(two_vec2, route, SAVED(STOA_FIELDS(FLOATS("r", VEC3, .length = 2))),
                  "{r: [[1, 2, 0], [3, 4, 0]]}", "added t.r[].z");
    expect_change(two_vec2, route, SAVED(STOA_FIELDS(FLOATS("r", VEC2, .list = true))),
                  "{r: [[1, 2], [3, 4]]}", "");
    expect_change(two_vec2, route, SAVED(STOA_FIELDS(FLOATS("r", VEC2))), "{r: [1, 2]}",
                  "dropped t.r");
    expect_change(two_vec2, route, SAVED(STOA_FIELDS(FLOATS("r", .length = 4))),
                  "{r: [0, 0, 0, 0]}", "reset t.r[], added t.r[]");
    const stoa_type yx = {STOA_FIELDS(FLOATS("y", ), FLOATS("x", ))};
    expect_change(
        two_vec2, route,
        SAVED(STOA_FIELDS({.name = "r", .kind = STOA_FIELD_STRUCT, .members = &yx, .length = 2})),
        "{r: [{y: 2, x: 1}, {y: 4, x: 3}]}", "");
    expect_change(SAVED(STOA_FIELDS(FLOATS("r", .length = 3))), "r: [1, 2, 3]",
                  SAVED(STOA_FIELDS(FLOATS("r", VEC3))), "{r: [1, 2, 3]}", "");
}

Test(changes, version_1_says_where_it_must_guess_at_vectors) {
    const stoa_type *four = SAVED(STOA_FIELDS(FLOATS("r", .length = 4)));
    const stoa_type *six = SAVED(STOA_FIELDS(FLOATS("r", .length = 6)));
    expect_from_version_1(four, "r: [1, 2, 3, 4]",
                          SAVED(STOA_FIELDS(FLOATS("r", VEC2, .length = 2))),
                          "{r: [[1, 2], [3, 4]]}", "");
    expect_from_version_1(four, "r: [1, 2, 3, 4]",
                          SAVED(STOA_FIELDS(FLOATS("r", VEC3, .length = 2))),
                          "{r: [[1, 2, 0], [3, 4, 0]]}", "assumed t.r, added t.r[].z");
    expect_from_version_1(six, "r: [1, 2, 3, 4, 5, 6]",
                          SAVED(STOA_FIELDS(FLOATS("r", VEC3, .length = 2))),
                          "{r: [[1, 2, 3], [4, 5, 6]]}", "assumed t.r");
    expect_from_version_1(six, "r: [1, 2, 3, 4, 5, 6]",
                          SAVED(STOA_FIELDS(FLOATS("r", VEC3, .length = 3))),
                          "{r: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]}", "reset t.r");
    expect_from_version_1(SAVED(STOA_FIELDS(FLOATS("r", VEC2))), "r: [1, 2]",
                          SAVED(STOA_FIELDS(FLOATS("r", VEC3))), "{r: [1, 2, 0]}", "added t.r.z");
}

Test(changes, members_that_were_listed_one_by_one_load_into_nested_fields_and_back) {
    const stoa_type *listed =
        SAVED(STOA_FIELDS(FLOATS("w[1].h", ), FLOATS("at.x", ), FLOATS("w[0].h", ),
                          FLOATS("at.y", ), FLOATS("w[0].to", VEC2), FLOATS("w[1].to", VEC2)));
    const stoa_type wall = {STOA_FIELDS(FLOATS("h", ), FLOATS("to", VEC2))};
    const stoa_type *nested =
        SAVED(STOA_FIELDS({.name = "w", .kind = STOA_FIELD_STRUCT, .members = &wall, .list = true},
                          FLOATS("at", VEC2)));
    const char *value = "{w: [{h: 1, to: [2, 3]}, {h: 4, to: [5, 6]}], at: [7, 8]}";
    const char *grouped = "{w: [{h: 1, to: [2, 3]}, {h: 4, to: [5, 6]}], at: {x: 7, y: 8}}";
    expect_from_version_1(listed, grouped, nested, value, "");
    expect_from_version_1(listed, grouped, listed, grouped, "");
    expect_change(listed, grouped, nested, value, "");
    expect_change(nested, value, listed, grouped, "");
    expect_change(nested, value,
                  SAVED(STOA_FIELDS(FLOATS("x", .formerly = "at.x"), FLOATS("w[1].h", ))),
                  "{x: 7, w: [{h: 4}]}", "dropped t.w[], dropped t.w[].to, dropped t.at.y");
}

Test(changes, a_rename_is_followed_or_reported) {
    const stoa_type *was = SAVED(STOA_FIELDS(FLOATS("speed", )));
    expect_change(was, "speed: 2.5", SAVED(STOA_FIELDS(FLOATS("pace", .formerly = "rate speed"))),
                  "{pace: 2.5}", "");
    expect_change(was, "speed: 2.5", SAVED(STOA_FIELDS(FLOATS("pace", ))), "{pace: 0}",
                  "added t.pace, dropped t.speed");
    expect_change(was, "speed: 2.5", SAVED(STOA_FIELDS({.name = "speed", .kind = STOA_FIELD_INT8})),
                  "{speed: 3}", "dropped t.speed");
    expect_change(was, "speed: 2.5",
                  &(stoa_type){.name = "u", .role = STOA_ROLE_SINGLETON, .fields = was->fields},
                  "{speed: 0}", "added u, dropped t");
}

Test(changes, a_save_loads_without_the_types_that_have_gone) {
    old_world = caravan_create(300);
    size_t events = 0, count, camels;
    while (!events) {
        step_world(old_world, 1);
        stoa_events(old_world, sale, &events);
    }
    world = WORLD_WITH(calf);
    ASSERT_SUCCESS(reload(old_world, world, &err));
    const stoa_load_note *notes = stoa_world_load_notes(world, &count);
    cr_assert_eq(count, 3);
    cr_expect_str_eq(notes[0].text, "camel: there is no such component now, so it was dropped");
    cr_expect_str_eq(notes[1].text, "ledger: there is no such singleton now, so it was dropped");
    cr_expect_str_eq(notes[2].text, "sale: there is no such event now, so it was dropped");
    step_world(world, 1);
    stoa_read_all(old_world, camel, &camels);
    stoa_read_all(world, calf, &count);
    cr_expect(count && stoa_world_entities(world) == camels + count);
}

typedef struct timer {
    int32_t ticks;
    STOA_LIST(stoa_string) laps;
} timer;

static bool migrate_timer(const stoa_migration *from, void *value, stoa_error *err) {
    timer *now = value;
    double seconds = stoa_value_number(stoa_value_find(from->old, "seconds"));
    if (seconds < 0) return stoa_fail(err, STOA_ERR_BAD_DATA, "time runs backwards");
    if (from->version < 1) now->ticks = (int32_t)(seconds * 35);
    stoa_list_append(
        from->scope, &now->laps,
        stoa_string_print(from->scope, "%s", stoa_value_text(stoa_value_find(from->old, "last"))));
    return true;
}

STOA_STRUCT(timer, .version = 2, .migrate = migrate_timer,
            STOA_FIELDS(STOA_FIELD(timer, ticks), STOA_LIST_FIELD(timer, laps)));

#define TIMERS(S)                                                                                  \
    SAVED(STOA_FIELDS({.name = "all", .kind = STOA_FIELD_STRUCT, .members = (S), .list = true}))

Test(changes, a_migration_reads_the_old_value_by_name) {
    stoa_type old = {
        STOA_FIELDS(FLOATS("seconds", ), {.name = "last", .kind = STOA_FIELD_STRING, .size = 8},
                    {.name = "laps", .kind = STOA_FIELD_GROWING_STRING, .list = true})};
    const stoa_type *now = TIMERS(stoa_type_of(timer));
    const char *text = "all: [{seconds: 2, laps: [a], last: b}]";
    const char *notes = "migrated added t.all[].ticks, migrated dropped t.all[].seconds, migrated "
                        "dropped t.all[].last";
    expect_change(TIMERS(&old), text, now, "{all: [{ticks: 70, laps: [\"a\", \"b\"]}]}", notes);
    old.version = 1;
    expect_change(TIMERS(&old), text, now, "{all: [{ticks: 0, laps: [\"a\", \"b\"]}]}", notes);
    expect_change(now, "all: [{ticks: 5}]", now, "{all: [{ticks: 5, laps: []}]}", "");

    begin(TIMERS(&old), "all: [{seconds: 1}, {seconds: -1}]", now);
    EXPECT_FAILURE(reload(old_world, world, &err), "old: t.all[]: time runs backwards");
    expect_loaded("{all: []}", "");
    old.version = 3;
    begin(TIMERS(&old), text, now);
    EXPECT_FAILURE(reload(old_world, world, &err), "t.all[]: version 3 needs a newer program");
}

Test(changes, one_file_holds_a_hub_of_levels) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "hub.save");
    old_world = caravan_create(5);
    world = caravan_create(9);
    step_world(old_world, 10);
    stoa_attachment left = {.name = "oasis"};
    ASSERT_SUCCESS(left.bytes = stoa_world_save_bytes(old_world, NULL, &left.size, &err));
    ASSERT_SUCCESS(stoa_world_save(
        world, path, &(stoa_save_desc){.attachments = &left, .attachment_count = 1}, &err));
    free((void *)left.bytes);

    stoa_save *hub = stoa_save_open(path, NULL), *level;
    left = stoa_save_attachment(hub, "dunes");
    EXPECT_FAILURE(stoa_save_open_bytes(left.name, left.bytes, left.size, &err),
                   "dunes: there is no such save");
    left = stoa_save_attachment(hub, "oasis");
    EXPECT_FAILURE(stoa_save_open_bytes(left.name, left.bytes, left.size - 1, &err),
                   "oasis: the save is damaged");
    ASSERT_SUCCESS(level = stoa_save_open_bytes(left.name, left.bytes, left.size, &err));
    stoa_save_close(hub);
    ASSERT_SUCCESS(stoa_world_restore(world, level, &err));
    cr_expect_eq(stoa_world_hash(world), stoa_world_hash(old_world));
    stoa_save_close(level);
    test_scratch_destroy(&scratch);
}
