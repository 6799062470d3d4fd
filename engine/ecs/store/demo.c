#include "contents.h"
#include "recording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint32_t part_hash; // The low half: a difference goes unseen in one tick in 4 billion.

struct stoa_demo {
    const char *path, *note, *fingerprint;
    uint32_t rules, tick_rate, players;
    uint64_t ticks, played;

    const char *parts[1 + STOA_MAX_TYPES]; // The names of the hashed types; "" for the ids.
    uint32_t part_count;
    stoa__buffer hashes; // Of each part, at the start and then after each tick.

    const stoa_type *input_type; // Known once a world has recorded or replayed.
    stoa__buffer inputs;         // Of input_type, by tick and player.
    stoa__table saved_inputs;    // The same, as read from a file.

    stoa__buffer stream;
    stoa_arena arena;
};

stoa_demo *stoa_demo_create(const char *note, stoa_error *err) {
    stoa_demo *demo = calloc(1, sizeof *demo);
    if (demo && (demo->note = stoa_arena_print(&demo->arena, "%s", note ? note : ""))) {
        demo->path = "demo";
        return demo;
    }
    free(demo);
    stoa_fail_memory(err);
    return NULL;
}

void stoa_demo_destroy(stoa_demo *demo) {
    if (!demo) return;
    free(demo->hashes.bytes);
    free(demo->inputs.bytes);
    free(demo->stream.bytes);
    stoa_arena_release(&demo->arena);
    free(demo);
}

const char *stoa_demo_note(const stoa_demo *demo) {
    return demo->note;
}

uint64_t stoa_demo_ticks(const stoa_demo *demo) {
    return demo->ticks;
}

uint64_t stoa_demo_ticks_left(const stoa_demo *demo) {
    return demo->ticks - demo->played;
}

bool stoa_demo_verifiable(const stoa_demo *demo, const stoa_world *world) {
    return demo->rules == world->desc.rules;
}

static size_t input_bytes(const stoa_demo *demo) {
    return demo->input_type ? demo->players * demo->input_type->size : 0;
}

static part_hash hash_named(const stoa_world *world, const char *name) {
    if (!*name) return (part_hash)stoa__hash_part(world, NULL);
    const stoa_type *type = stoa_world_find_type(world, name);
    const stoa__map *map = type ? stoa__directory_find(&world->directory, type) : NULL;
    return map ? (part_hash)stoa__hash_part(world, map) : 0;
}

static bool record_hashes(stoa_demo *demo, const stoa_world *world) {
    part_hash *hashes = stoa__buffer_extend(&demo->hashes, demo->part_count * sizeof *hashes);
    for (uint32_t i = 0; hashes && i < demo->part_count; i++)
        hashes[i] = hash_named(world, demo->parts[i]);
    return hashes;
}

// Makes the inputs an array of this world's input type.
static bool adopt_inputs(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (!stoa__check_origin(world, demo->fingerprint, demo->tick_rate, err)) return false;
    const stoa_type *type = world->desc.input;
    if (demo->players != world->desc.players || (demo->input_type && demo->input_type != type) ||
        (!demo->input_type && demo->saved_inputs.rows != (type ? demo->ticks * demo->players : 0)))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "it has other input, or other player slots");
    if (demo->input_type || !type) return true;
    demo->inputs.size = 0;
    void *values = stoa__buffer_extend(&demo->inputs, (size_t)demo->saved_inputs.rows * type->size);
    if (!values) return stoa_fail_memory(err);
    if (!stoa__table_values(&demo->saved_inputs, world, type, values, err)) return false;
    demo->input_type = type;
    return true;
}

bool stoa__demo_begin_recording(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (demo->hashes.size)
        return adopt_inputs(demo, world, err) || stoa_fail_in(err, "%s", demo->path);
    demo->rules = world->desc.rules;
    demo->tick_rate = world->desc.tick_rate;
    demo->players = world->desc.players;
    demo->input_type = world->desc.input;
    demo->parts[0] = "";
    demo->part_count = 1;
    for (uint32_t i = 0; i < world->map_count; i++)
        demo->parts[demo->part_count++] = stoa_type_name(world->maps[i].type);
    demo->fingerprint = stoa_arena_print(&demo->arena, "%s", world->desc.fingerprint);
    return (demo->fingerprint && record_hashes(demo, world)) || stoa_fail_memory(err);
}

bool stoa__demo_record(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    const void *input =
        demo->input_type ? stoa_scope_read_all(&world->scope, demo->input_type, NULL) : NULL;
    demo->inputs.size = demo->ticks * input_bytes(demo); // Less any from a tick that failed.
    if (!stoa__buffer_append(&demo->inputs, input, input_bytes(demo)) ||
        !record_hashes(demo, world))
        return stoa_fail_memory(err);
    demo->ticks++;
    return true;
}

static bool compare_hashes(const stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (!stoa_demo_verifiable(demo, world)) return true;
    const part_hash *recorded =
        (const part_hash *)demo->hashes.bytes + demo->played * demo->part_count;
    char names[1024];
    size_t used = 0;
    for (uint32_t i = 0; i < demo->part_count && used < sizeof names; i++)
        if (hash_named(world, demo->parts[i]) != recorded[i])
            used += (size_t)snprintf(names + used, sizeof names - used, "%s%.80s", used ? ", " : "",
                                     *demo->parts[i] ? demo->parts[i] : "the ids, tick or seed");
    if (!used) return true;
    return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: the replay differs at tick %" PRIu64 "%s, in %s",
                     demo->path, world->tick, demo->played ? "" : " (its starting state)", names);
}

bool stoa__demo_begin_replay(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (!demo->hashes.size) return true; // Nothing was ever recorded.
    if (!adopt_inputs(demo, world, err)) return stoa_fail_in(err, "%s", demo->path);
    return demo->played || compare_hashes(demo, world, err);
}

void stoa__demo_supply_input(const stoa_demo *demo, stoa_world *world) {
    if (demo->input_type)
        memcpy(stoa_scope_write_all(&world->scope, demo->input_type, NULL),
               demo->inputs.bytes + demo->played * input_bytes(demo), input_bytes(demo));
}

bool stoa__demo_verify(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    demo->played++;
    return compare_hashes(demo, world, err);
}

static void put_demo(stoa__writer *writer, const stoa_demo *demo, const stoa_world *world) {
    size_t section = stoa__begin_section(writer, "demo");
    stoa__put_text(writer, demo->note);
    stoa__put_text(writer, demo->fingerprint);
    stoa__put32(writer, demo->rules);
    stoa__put32(writer, demo->tick_rate);
    stoa__put32(writer, demo->players);
    stoa__put32(writer, (uint32_t)demo->ticks);
    stoa__put32(writer, demo->part_count);
    for (uint32_t i = 0; i < demo->part_count; i++) stoa__put_text(writer, demo->parts[i]);
    stoa__put(writer, demo->hashes.bytes, demo->hashes.size);
    stoa__end_section(writer, section);
    if (!demo->input_type) return;
    section = stoa__begin_section(writer, "input");
    stoa__put_table(writer, world, demo->input_type, demo->inputs.bytes,
                    (uint32_t)demo->ticks * demo->players);
    stoa__end_section(writer, section);
}

bool stoa_demo_save(const stoa_demo *demo, const stoa_world *world, const char *path,
                    stoa_error *err) {
    if (!demo->hashes.size)
        return stoa_fail(err, STOA_ERR_USAGE, "%s: nothing has been recorded", path);
    if (demo->saved_inputs.rows && !demo->input_type) // As it was opened.
        return stoa__write_stream(path, "demo", &demo->stream, err);
    stoa__buffer stream = {0};
    stoa__writer writer;
    stoa__start_writing(&writer, &stream, err);
    put_demo(&writer, demo, world);
    bool saved = stoa__flush(&writer) && stoa__write_stream(path, "demo", &stream, err);
    free(stream.bytes);
    return saved;
}

static void take_demo(stoa_demo *demo, stoa__reader *reader) {
    demo->note = stoa__take_text(reader);
    demo->fingerprint = stoa__take_text(reader);
    demo->rules = stoa__take32(reader);
    demo->tick_rate = stoa__take32(reader);
    demo->players = stoa__take32(reader);
    demo->ticks = stoa__take32(reader);
    demo->part_count = stoa__take32(reader);
    if (!demo->part_count || demo->part_count > 1 + STOA_MAX_TYPES) reader->failed = true;
    for (uint32_t i = 0; i < demo->part_count && !reader->failed; i++)
        demo->parts[i] = stoa__take_text(reader);
    const unsigned char *hashes =
        stoa__take(reader, demo->ticks + 1, demo->part_count * sizeof(part_hash));
    demo->hashes.size = 0;
    if (hashes && !stoa__buffer_append(&demo->hashes, hashes, (size_t)(reader->at - hashes)))
        reader->failed = true;
}

static bool read_demo(stoa_demo *demo, const char *path, stoa_error *err) {
    if (!(demo->path = stoa_arena_print(&demo->arena, "%s", path))) return stoa_fail_memory(err);
    if (!stoa__read_stream(path, "demo", &demo->stream, err)) return false;
    stoa__reader reader = {demo->stream.bytes, demo->stream.bytes + demo->stream.size, false};
    stoa__reader section;
    for (const char *name; stoa__take_section(&reader, &name, &section);) {
        if (strcmp(name, "demo") == 0) take_demo(demo, &section);
        if (strcmp(name, "input") == 0)
            demo->saved_inputs = stoa__take_table(&section, &demo->arena);
        reader.failed = section.failed;
    }
    if (!reader.failed && demo->hashes.size) return true;
    return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: the demo's sections are malformed", path);
}

stoa_demo *stoa_demo_open(const char *path, stoa_error *err) {
    stoa_demo *demo = stoa_demo_create(NULL, err);
    if (!demo || read_demo(demo, path, err)) return demo;
    stoa_demo_destroy(demo);
    return NULL;
}
