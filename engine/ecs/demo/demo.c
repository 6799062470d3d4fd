// What recording and replaying share.
#include "contents.h"

#include <stdlib.h>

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
    if (demo->file) fclose(demo->file);
    free(demo->marks.bytes);
    free(demo->blocks.bytes);
    free(demo->stream.bytes);
    free(demo->recorded.hashes.bytes);
    free(demo->recorded.inputs.bytes);
    free(demo->replayed.hashes.bytes);
    free(demo->replayed.inputs.bytes);
    stoa_arena_release(&demo->arena);
    free(demo);
}

const char *stoa_demo_note(const stoa_demo *demo) {
    return demo->note;
}

bool stoa_demo_add_mark(stoa_demo *demo, const char *text, stoa_error *err) {
    return stoa__buffer_append(&demo->marks, text, strlen(text) + 1) || stoa_fail_memory(err);
}

const char *stoa_demo_next_mark(stoa_demo *demo) {
    if (demo->marks_read == demo->marks.size) return NULL;
    const char *text = (const char *)demo->marks.bytes + demo->marks_read;
    demo->marks_read += strlen(text) + 1;
    return text;
}

uint64_t stoa_demo_ticks(const stoa_demo *demo) {
    return demo->ticks;
}

uint64_t stoa_demo_ticks_left(const stoa_demo *demo) {
    return demo->ticks - demo->played;
}

bool stoa_demo_is_cut_short(const stoa_demo *demo) {
    return demo->is_cut_short;
}

bool stoa_demo_verifiable(const stoa_demo *demo, const stoa_world *world) {
    return demo->rules == world->desc.rules && !demo->predates_groups;
}

bool stoa__demo_check_world(const stoa_demo *demo, const stoa_world *world, stoa_error *err) {
    bool same_input = demo->players == world->desc.players &&
                      (!demo->ticks || demo->has_input == (world->desc.input != NULL)) &&
                      (!demo->input_type || demo->input_type == world->desc.input);
    return (stoa__check_origin(world, demo->fingerprint, demo->tick_rate, err) &&
            (same_input ||
             stoa_fail(err, STOA_ERR_UNSUPPORTED, "it has other input, or other player slots"))) ||
           stoa_fail_in(err, "%s", demo->path);
}

stoa__part_hash stoa__demo_hash(const stoa_demo *demo, const stoa_world *world, uint32_t part) {
    const char *name = demo->parts[part];
    if (!*name) return (stoa__part_hash)stoa__hash_part(world, NULL);
    // The program that recorded it has its types in the same order, which spares a search.
    const stoa_type *type = part - 1 < world->map_count ? world->maps[part - 1].type : NULL;
    if (!type || strcmp(stoa_type_name(type), name) != 0) type = stoa_world_find_type(world, name);
    const stoa__map *map = type ? stoa__directory_find(&world->directory, type) : NULL;
    return map ? (stoa__part_hash)stoa__hash_part(world, map) : 0;
}
