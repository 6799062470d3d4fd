#include "contents.h"

#include <stoa/file.h>

#include <errno.h>
#include <unistd.h>

stoa_demo *stoa_demo_create_file(const char *path, const char *note, stoa_error *err) {
    stoa_demo *demo = stoa_demo_create(note, err);
    if (!demo) return NULL;
    demo->goes_to_file = true;
    if ((demo->path = stoa_arena_print(&demo->arena, "%s", path))) return demo;
    stoa_demo_destroy(demo);
    stoa_fail_memory(err);
    return NULL;
}

static bool fail_to_write(const stoa_demo *demo, stoa_error *err) {
    char reason[128];
    return stoa_fail(err, STOA_ERR_IO, "cannot write %s: %s", demo->path,
                     strerror_r(errno, reason, sizeof reason));
}

// Nothing may follow a part of a block, so a file that has failed once takes no more.
static bool write_out(stoa_demo *demo, const void *bytes, size_t size, stoa_error *err) {
    if (!demo->file && !(demo->file = fopen(demo->path, "wbe"))) return fail_to_write(demo, err);
    if (ferror(demo->file))
        return stoa_fail(err, STOA_ERR_IO, "%s could not be written to its end", demo->path);
    demo->file_size += size;
    return (fwrite(bytes, 1, size, demo->file) == size && !fflush(demo->file)) ||
           fail_to_write(demo, err);
}

static bool write_block(stoa_demo *demo, stoa_error *err) {
    if (demo->file_size + demo->blocks.size + demo->stream.size > STOA__MOST_STREAM_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "%s: a demo holds at most 1 GiB", demo->path);
    if (!stoa__pack_block(STOA__DEMO_FORMAT, &demo->stream, &demo->blocks, err)) return false;
    if (!demo->goes_to_file) return true;
    size_t size = demo->blocks.size;
    demo->blocks.size = 0;
    return write_out(demo, demo->blocks.bytes, size, err);
}

void stoa_demo_defer_failure(stoa_demo *demo) {
    demo->defers_failure = demo->goes_to_file;
}

static bool add_block(stoa_demo *demo, stoa__writer *writer, stoa_error *err) {
    if (!stoa__flush(writer)) return false;
    if (!demo->defers_failure) return write_block(demo, err);
    if (!demo->failure.code) write_block(demo, &demo->failure);
    return true;
}

static void begin_block(stoa_demo *demo, stoa__writer *writer, stoa_error *err) {
    demo->stream.size = 0;
    stoa__start_writing(writer, &demo->stream, err);
}

static void hash_parts(const stoa_demo *demo, const stoa_world *world, stoa__part_hash *hashes) {
    for (uint32_t i = 0; i < demo->part_count; i++) hashes[i] = stoa__demo_hash(demo, world, i);
}

static bool add_first_block(stoa_demo *demo, const stoa__part_hash *hashes, stoa_error *err) {
    stoa__writer writer;
    begin_block(demo, &writer, err);
    size_t section = stoa__begin_section(&writer, "demo");
    stoa__put_text(&writer, demo->note);
    stoa__put_text(&writer, demo->fingerprint);
    stoa__put32(&writer, demo->rules);
    stoa__put32(&writer, demo->tick_rate);
    stoa__put32(&writer, demo->players);
    stoa__put32(&writer, 0); // Ticks in this block.
    stoa__put32(&writer, demo->part_count);
    for (uint32_t i = 0; i < demo->part_count; i++) stoa__put_text(&writer, demo->parts[i]);
    stoa__put(&writer, hashes, demo->part_count * sizeof *hashes);
    stoa__end_section(&writer, section);
    return add_block(demo, &writer, err);
}

bool stoa__demo_begin_recording(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (demo->first_hashes) return stoa__demo_check_world(demo, world, err);
    demo->rules = world->desc.rules;
    demo->tick_rate = world->desc.tick_rate;
    demo->players = world->desc.players;
    demo->part_count = 1 + world->map_count;
    demo->parts = stoa_arena_take(&demo->arena, demo->part_count, sizeof *demo->parts);
    demo->fingerprint = stoa_arena_print(&demo->arena, "%s", world->desc.fingerprint);
    stoa__part_hash *hashes = stoa_arena_take(&demo->arena, demo->part_count, sizeof *hashes);
    if (!demo->parts || !demo->fingerprint || !hashes) return stoa_fail_memory(err);
    demo->parts[0] = "";
    for (uint32_t i = 0; i < world->map_count; i++)
        demo->parts[1 + i] = stoa_type_name(world->maps[i].type);
    hash_parts(demo, world, hashes);
    if (!add_first_block(demo, hashes, err)) return false;
    demo->first_hashes = (const unsigned char *)hashes;
    return true;
}

bool stoa__demo_end_batch(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    stoa__batch *batch = &demo->recorded;
    if (!batch->ticks) return true;
    stoa__writer writer;
    begin_block(demo, &writer, err);
    size_t section = stoa__begin_section(&writer, "ticks");
    stoa__put32(&writer, batch->ticks);
    stoa__put(&writer, batch->hashes.bytes, batch->hashes.size);
    stoa__end_section(&writer, section);
    if (demo->has_input) {
        section = stoa__begin_section(&writer, "input");
        stoa__put_table(&writer, world, world->desc.input, batch->inputs.bytes,
                        batch->ticks * demo->players);
        stoa__end_section(&writer, section);
    }
    if (demo->marks.size > demo->marks_stored) {
        section = stoa__begin_section(&writer, "marks");
        stoa__put(&writer, demo->marks.bytes + demo->marks_stored,
                  demo->marks.size - demo->marks_stored);
        stoa__end_section(&writer, section);
    }
    if (!add_block(demo, &writer, err)) return false;
    demo->marks_stored = demo->marks.size;
    batch->ticks = 0;
    batch->hashes.size = batch->inputs.size = 0;
    return true;
}

bool stoa__demo_record(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    const stoa_type *type = world->desc.input;
    stoa__batch *batch = &demo->recorded;
    size_t input_size = type ? demo->players * type->size : 0;
    const void *input = type ? stoa_scope_read_all(&world->scope, type, NULL) : NULL;
    if (!stoa__buffer_append(&batch->inputs, input, input_size)) return stoa_fail_memory(err);
    stoa__part_hash *hashes =
        stoa__buffer_extend(&batch->hashes, demo->part_count * sizeof *hashes);
    if (!hashes) {
        batch->inputs.size -= input_size;
        return stoa_fail_memory(err);
    }
    hash_parts(demo, world, hashes);
    demo->has_input = type;
    demo->ticks++;
    return ++batch->ticks < demo->tick_rate || stoa__demo_end_batch(demo, world, err);
}

bool stoa_demo_save(stoa_demo *demo, const stoa_world *world, const char *path, stoa_error *err) {
    if (demo->goes_to_file)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is not in memory: finish it", demo->path);
    if (!demo->first_hashes)
        return stoa_fail(err, STOA_ERR_USAGE, "%s: nothing has been recorded", path);
    if (!stoa__demo_end_batch(demo, world, err)) return false;
    size_t size = demo->blocks.size;
    if (!stoa__buffer_append(&demo->blocks, STOA__DEMO_END, strlen(STOA__DEMO_END)))
        return stoa_fail_memory(err);
    bool saved = stoa_file_write(path, demo->blocks.bytes, demo->blocks.size, err);
    demo->blocks.size = size;
    return saved;
}

bool stoa_demo_finish(stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    if (!demo->goes_to_file) return stoa_fail(err, STOA_ERR_USAGE, "the demo has no file: save it");
    // A pipe cannot be synced, and need not be.
    return (demo->first_hashes || stoa__demo_begin_recording(demo, world, err)) &&
           stoa__demo_end_batch(demo, world, err) &&
           (!demo->failure.code ||
            stoa_fail(err, demo->failure.code, "%s", demo->failure.message)) &&
           write_out(demo, STOA__DEMO_END, strlen(STOA__DEMO_END), err) &&
           (!fsync(fileno(demo->file)) || errno == EINVAL || fail_to_write(demo, err));
}
