// A world's state as a stream, for a save or a hash.
#include "contents.h"
#include "grouping.h"

#include <stoa/file.h>

#include <stdlib.h>

// Each lane in use: its number, its slots' generations, and its free list.
static void put_ids(stoa__writer *writer, const stoa__ids *ids) {
    for (uint32_t number = 0; number < ids->lane_count; number++) {
        const stoa__lane *lane = &ids->lanes[number];
        if (!lane->count) continue;
        stoa__put32(writer, number);
        stoa__put32(writer, lane->count);
        for (uint32_t slot = 0; slot < lane->count; slot++)
            stoa__put32(writer, lane->records[slot].generation);
        for (uint32_t link = lane->first_free; link; link = lane->records[link - 1].next_free)
            stoa__put32(writer, link - 1);
    }
}

static void put_values(stoa__writer *writer, const stoa_world *world, const stoa__map *map) {
    stoa_type_role role = map->type->role;
    stoa__put_text(writer, stoa_type_name(map->type));
    stoa__put32(writer, role);
    stoa__put_table(writer, world, map->type, map->values, map->count);
    if (role == STOA_ROLE_COMPONENT) stoa__put(writer, map->ids, map->count * sizeof *map->ids);
    for (uint32_t row = 0; role == STOA_ROLE_EVENT && row < map->count; row++) {
        uint64_t sender = map->senders[row];
        stoa__put_text(writer, sender == STOA__OUTSIDE ? "" : world->systems[sender]->desc.name);
    }
}

static bool holds_state(const stoa__map *map) {
    return map->count && map->type->role != STOA_ROLE_INPUT;
}

uint64_t stoa__hash_part(const stoa_world *world, const stoa__map *map) {
    if (map && (!holds_state(map) || map->type->cosmetic)) return 0;
    stoa__writer writer;
    stoa__start_writing(&writer, NULL, NULL);
    if (map) {
        put_values(&writer, world, map);
    } else {
        stoa__put64(&writer, world->tick);
        stoa__put64(&writer, world->desc.seed);
        put_ids(&writer, &world->ids);
    }
    stoa__flush(&writer);
    return writer.hash;
}

uint64_t stoa_world_hash(const stoa_world *world) {
    uint64_t sum = stoa__hash_part(world, NULL); // A sum, so the order of the maps does not count.
    for (uint32_t i = 0; i < world->map_count; i++) sum += stoa__hash_part(world, &world->maps[i]);
    return sum;
}

static void put_world(stoa__writer *writer, const stoa_world *world, const char *note) {
    size_t section = stoa__begin_section(writer, "world");
    stoa__put_text(writer, note);
    stoa__put_text(writer, world->desc.fingerprint);
    stoa__put64(writer, world->tick);
    stoa__put64(writer, world->desc.seed);
    stoa__put32(writer, world->desc.tick_rate);
    stoa__end_section(writer, section);

    section = stoa__begin_section(writer, "ids");
    put_ids(writer, &world->ids);
    stoa__end_section(writer, section);

    section = stoa__begin_section(writer, "groups");
    stoa__put_grouping(writer, world);
    stoa__end_section(writer, section);

    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        if (!holds_state(map)) continue;
        section = stoa__begin_section(writer, "values");
        put_values(writer, world, map);
        stoa__end_section(writer, section);
    }
}

static void put_attachment(stoa__writer *writer, const stoa_attachment *attachment) {
    size_t section = stoa__begin_section(writer, "attachment");
    stoa__put_text(writer, attachment->name);
    if (attachment->size) stoa__put(writer, attachment->bytes, attachment->size);
    stoa__end_section(writer, section);
}

bool stoa__put_save(const stoa_world *world, const stoa_save_desc *desc, stoa__buffer *stream,
                    stoa_error *err) {
    stoa__writer writer;
    stoa__start_writing(&writer, stream, err);
    put_world(&writer, world, desc ? desc->note : NULL);
    for (size_t i = 0; desc && i < desc->attachment_count; i++)
        put_attachment(&writer, &desc->attachments[i]);
    return stoa__flush(&writer);
}

void *stoa_world_save_bytes(const stoa_world *world, const stoa_save_desc *desc, size_t *size,
                            stoa_error *err) {
    if (world->is_snapshot) stoa_fail(err, STOA_ERR_USAGE, "a snapshot cannot be saved");
    if (world->is_snapshot || !stoa_world_check(world, err)) return NULL;
    stoa__buffer stream = {0}, block = {0};
    bool packed = stoa__put_save(world, desc, &stream, err) &&
                  stoa__pack_block(STOA__SAVE_FORMAT, &stream, &block, err);
    free(stream.bytes);
    *size = block.size;
    if (packed) return block.bytes;
    free(block.bytes);
    return NULL;
}

bool stoa_world_save(const stoa_world *world, const char *path, const stoa_save_desc *desc,
                     stoa_error *err) {
    size_t size;
    void *bytes = stoa_world_save_bytes(world, desc, &size, err);
    if (!bytes) return stoa_fail_in(err, "%s was not saved", path);
    bool saved = stoa_file_write(path, bytes, size, err);
    free(bytes);
    return saved;
}
