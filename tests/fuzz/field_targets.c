// What fills every kind of field: a save's stream, past its checksum, and YAML.
#include "targets.h"

#include "caravan.h"
#include "require.h"
#include "store/contents.h"

#include <stdlib.h>

// Whatever loads can be saved, and loads again as the same state.
static void check_loaded(const stoa_world *world) {
    stoa_world *again = caravan_create_empty();
    TEST_REQUIRE(stoa_world_copy(again, world, NULL));
    TEST_REQUIRE(stoa_world_hash(again) == stoa_world_hash(world));
    stoa_world_destroy(again);
}

bool run_save(const uint8_t *data, size_t size) {
    stoa__buffer stream = {(unsigned char *)data, size, size}, block = {0};
    TEST_REQUIRE(stoa__pack_block(STOA__SAVE_FORMAT, &stream, &block, NULL));
    stoa_save *save = stoa_save_open_bytes("input", block.bytes, block.size, NULL);
    free(block.bytes);
    if (!save) return false;
    free(stoa_save_dump(save, NULL));
    stoa_world *world = caravan_create_empty();
    uint64_t hash = stoa_world_hash(world);
    bool restored = stoa_world_restore(world, save, NULL);
    stoa_save_close(save);
    if (restored) check_loaded(world);
    TEST_REQUIRE(restored ? stoa_world_step(world, NULL) : stoa_world_hash(world) == hash);
    stoa_world_destroy(world);
    return restored;
}

static sample stream_of(stoa_arena *arena, stoa_world *world) {
    stoa__buffer stream = {0};
    sample copy = {.arena = arena};
    TEST_REQUIRE(stoa__put_save(world, NULL, &stream, NULL));
    sample_append(&copy, stream.bytes, stream.size);
    free(stream.bytes);
    stoa_world_destroy(world);
    return copy;
}

// Every field of it has another shape in a camel.
static stoa_world *older_world(void) {
    const stoa_type desc = {
        .name = "camel",
        STOA_FIELDS(
            {.name = "pace", .kind = STOA_FIELD_STRING, .size = 8},
            {.name = "humps[1].x", .kind = STOA_FIELD_INT8},
            {.name = "names", .kind = STOA_FIELD_GROWING_STRING, .list = true},
            {.name = "route", .kind = STOA_FIELD_FLOAT, .vector = STOA_VECTOR_XY, .length = 2},
            {.name = "moods", .kind = STOA_FIELD_DOUBLE, .length = 3},
            {.name = "cargo[0].seals", .kind = STOA_FIELD_INT64},
            {.name = "saddle.gone", .kind = STOA_FIELD_ENTITY})};
    stoa_world *world = stoa_world_create(NULL, NULL);
    const stoa_type *type = world ? stoa_world_define(world, &desc, NULL, NULL) : NULL;
    TEST_REQUIRE(type);
    stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), type, NULL);
    return world;
}

const sample_file *save_seeds(stoa_arena *arena) {
    stoa_world *world = caravan_create(3);
    for (int tick = 0; tick < 20; tick++) TEST_REQUIRE(stoa_world_step(world, NULL));
    const sample_file *seeds = stoa_arena_copy(
        arena,
        SAMPLE_FILES({"same", stream_of(arena, world)}, {"older", stream_of(arena, older_world())}),
        3, sizeof *seeds);
    TEST_REQUIRE(seeds);
    return seeds;
}

bool run_fields(const uint8_t *data, size_t size) {
    stoa_yaml *document = stoa_yaml_parse("input", data, size, NULL);
    if (!document) return false;
    stoa_world *world = caravan_create(1);
    uint64_t hash = stoa_world_hash(world);
    bool read = stoa_world_read_yaml(world, stoa_type_of(camel), stoa_yaml_root(document),
                                     stoa_write_all(world, camel, NULL), NULL);
    stoa_yaml_destroy(document);
    if (read) check_loaded(world);
    TEST_REQUIRE(read || stoa_world_hash(world) == hash);
    stoa_world_destroy(world);
    return read;
}

const sample_file *field_seeds(stoa_arena *arena) {
    (void)arena;
    static char text[] = "pace: ambling\nhumps: [1, 2, 3, 4]\nnames[1]: Al\nroute[2]: {x: 1}\n"
                         "saddle: {goods: salt, seals: [1]}\ndiary: [a, b]\nmoods: [fleeing, 3]\n"
                         "cargo: [{label: tea, weight: 5}]\ncargo[0].seals[0]: 2\n";
    static const sample_file seeds[] = {{"all", {.data = (uint8_t *)text, .size = sizeof text - 1}},
                                        {0}};
    return seeds;
}
