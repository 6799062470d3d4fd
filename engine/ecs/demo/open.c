// Reads a demo's blocks, and checks that each part lies within its own.
#include "contents.h"

#include <stoa/file.h>

static const char *keep_text(stoa_demo *demo, stoa__reader *reader) {
    const char *text = stoa_arena_print(&demo->arena, "%s", stoa__take_text(reader));
    reader->failed |= !text;
    return text;
}

static const unsigned char *take_hashes(const stoa_demo *demo, stoa__reader *reader,
                                        uint32_t ticks) {
    return stoa__take(reader, ticks, demo->part_count * sizeof(stoa__part_hash));
}

static void take_beginning(stoa_demo *demo, stoa__reader *reader, stoa__block_contents *block) {
    demo->note = keep_text(demo, reader);
    demo->fingerprint = keep_text(demo, reader);
    demo->rules = stoa__take32(reader);
    demo->tick_rate = stoa__take32(reader);
    demo->players = stoa__take32(reader);
    block->ticks = stoa__take32(reader);
    demo->part_count = stoa__take32(reader);
    bool is_sound = demo->part_count && demo->part_count <= 1 + STOA_MAX_TYPES;
    demo->parts =
        is_sound ? stoa_arena_take(&demo->arena, demo->part_count, sizeof *demo->parts) : NULL;
    for (uint32_t i = 0; demo->parts && i < demo->part_count; i++)
        demo->parts[i] = keep_text(demo, reader);
    const unsigned char *first = demo->parts ? take_hashes(demo, reader, 1) : NULL;
    demo->first_hashes =
        first ? stoa_arena_copy(&demo->arena, first, demo->part_count, sizeof(stoa__part_hash))
              : NULL;
    if (demo->first_hashes) block->hashes = take_hashes(demo, reader, block->ticks);
}

bool stoa__demo_read_block(stoa_demo *demo, size_t offset, stoa_arena *arena,
                           stoa__block_contents *block, stoa_error *err) {
    const unsigned char *bytes = demo->blocks.bytes + offset;
    *block = (stoa__block_contents){.size = stoa__block_size(bytes, demo->blocks.size - offset)};
    block->version = stoa__unpack_block(STOA__DEMO_FORMAT, bytes, block->size, &demo->stream, err);
    if (!block->version) return stoa_fail_in(err, "%s", demo->path);
    stoa__reader reader = {demo->stream.bytes, demo->stream.bytes + demo->stream.size, false};
    stoa__reader section;
    for (const char *name; stoa__take_section(&reader, &name, &section);) {
        if (!offset && !strcmp(name, "demo")) take_beginning(demo, &section, block);
        if (offset && !strcmp(name, "ticks")) {
            block->ticks = stoa__take32(&section);
            block->hashes = take_hashes(demo, &section, block->ticks);
        }
        if (!strcmp(name, "input") && !stoa__take_table(&section, arena, &block->inputs))
            return stoa_fail_memory(err);
        if (!strcmp(name, "marks")) {
            block->marks = section;
            while (section.at < section.end && !section.failed) stoa__take_text(&section);
        }
        reader.failed = section.failed;
    }
    if (block->ticks && !demo->ticks) demo->has_input = block->inputs.rows;
    uint64_t rows = demo->has_input ? (uint64_t)block->ticks * demo->players : 0;
    if (!reader.failed && block->hashes && block->inputs.rows == rows) return true;
    return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: the demo's sections are malformed", demo->path);
}

static bool take_end_mark(stoa__buffer *file) {
    size_t size = strlen(STOA__DEMO_END);
    if (file->size < size || memcmp(file->bytes + file->size - size, STOA__DEMO_END, size) != 0)
        return false;
    file->size -= size;
    return true;
}

// With no end mark, a block that cannot be read is where the recording stopped.
static bool count_ticks(stoa_demo *demo, stoa_arena *scratch, stoa_error *err) {
    demo->is_cut_short = !take_end_mark(&demo->blocks);
    size_t offset = 0;
    do {
        stoa__block_contents block;
        stoa_error why;
        stoa_arena_reset(scratch);
        if (!stoa__demo_read_block(demo, offset, scratch, &block, &why)) {
            if (offset && demo->is_cut_short && why.code == STOA_ERR_BAD_DATA) break;
            return stoa_fail(err, why.code, "%s", why.message);
        }
        while (block.marks.at != block.marks.end)
            if (!stoa_demo_add_mark(demo, stoa__take_text(&block.marks), err)) return false;
        demo->marks_stored = demo->marks.size;
        demo->predates_groups |= block.version == 1;
        demo->is_cut_short &= block.version > 1;
        demo->ticks += block.ticks;
        offset += block.size;
    } while (offset < demo->blocks.size);
    demo->blocks.size = offset;
    return true;
}

static bool read_demo(stoa_demo *demo, const char *path, stoa_error *err) {
    if (!(demo->path = stoa_arena_print(&demo->arena, "%s", path))) return stoa_fail_memory(err);
    stoa__buffer *file = &demo->blocks;
    if (!(file->bytes = stoa_file_read(path, STOA__MOST_FILE_BYTES, &file->size, err)))
        return false;
    file->capacity = file->size;
    stoa_arena scratch = {0};
    bool read = count_ticks(demo, &scratch, err);
    stoa_arena_release(&scratch);
    return read;
}

stoa_demo *stoa_demo_open(const char *path, stoa_error *err) {
    stoa_demo *demo = stoa_demo_create(NULL, err);
    if (!demo || read_demo(demo, path, err)) return demo;
    stoa_demo_destroy(demo);
    return NULL;
}
