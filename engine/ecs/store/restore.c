// Builds a save's state in a second world, and exchanges the two only if all of it was sound.
#include "contents.h"
#include "convert.h"
#include "grouping.h"

#include <stoa/text.h>

static bool fail_ids(stoa_error *err) {
    return stoa_fail(err, STOA_ERR_BAD_DATA, "its list of ids is inconsistent");
}

static bool restore_lane(stoa__ids *ids, stoa__reader *reader, stoa_error *err) {
    uint32_t number = stoa__take32(reader), count = stoa__take32(reader);
    const unsigned char *generations = stoa__take(reader, count, sizeof(uint32_t));
    if (!generations || number >= STOA__LANES || count > STOA_MAX_ENTITIES) return fail_ids(err);
    stoa__lane *lane = stoa__ids_open_lane(ids, number);
    if (!lane || !stoa__lane_reserve(lane, count)) return stoa_fail_memory(err);
    if (lane->count) return fail_ids(err);
    lane->count = lane->reserved = count;

    const uint32_t unlisted = UINT32_MAX;
    uint32_t dead = 0;
    for (uint32_t slot = 0, generation; slot < count; slot++) {
        memcpy(&generation, generations + slot * sizeof generation, sizeof generation);
        if (generation >> STOA__GENERATION_BITS) return fail_ids(err);
        bool alive = generation % 2;
        lane->records[slot] =
            (stoa__record){.generation = generation, .next_free = alive ? 0 : unlisted};
        dead += !alive;
    }
    ids->alive += count - dead;
    for (uint32_t *link = &lane->first_free; dead; dead--) {
        uint32_t slot = stoa__take32(reader);
        if (slot >= count || lane->records[slot].next_free != unlisted) return fail_ids(err);
        *link = slot + 1;
        link = &lane->records[slot].next_free;
        *link = 0;
    }
    return !reader->failed || fail_ids(err);
}

static bool restore_entities(stoa_world *staged, stoa__map *map, const stoa__saved_values *saved,
                             stoa_error *err) {
    for (uint32_t row = 0; row < saved->table.rows; row++) {
        stoa_entity id;
        memcpy(&id, saved->keys + row * sizeof id, sizeof id);
        if (!stoa__ids_find(&staged->ids, id) || stoa__map_find(map, id) != STOA__NO_ROW)
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: row %u has a dead or repeated entity",
                             stoa_type_name(map->type), row);
        if (!stoa__map_adopt(map, id)) return stoa_fail_memory(err);
    }
    return true;
}

// An event from a system that has since gone, with none in its place, reaches every system.
static void restore_senders(const stoa_world *world, stoa__map *queue, const char *name) {
    for (uint32_t row = 0; row < queue->count; row++, name += strlen(name) + 1) {
        const stoa__system *sender = stoa__find_system(world, name);
        if (!sender) sender = stoa__find_successor(world, name);
        queue->senders[row] = sender ? sender->position : STOA__OUTSIDE;
    }
}

// By the type's name, or else the first of its former names that the save has.
static const stoa__saved_values *find_values(const stoa_save *save, const stoa_world *world,
                                             const stoa_type *type) {
    const char *name = stoa_type_name(type), *formerly = type->formerly;
    char word[STOA__LONGEST_NAME + 1];
    do {
        if (name == word && stoa_world_find_type(world, name)) continue; // Another has it now.
        for (uint32_t i = 0; i < save->value_count; i++)
            if (save->values[i].role == type->role && stoa_same_name(save->values[i].name, name))
                return &save->values[i];
    } while ((name = stoa__next_word(&formerly, word) ? word : NULL));
    return NULL;
}

static bool note_type(stoa_world *staged, stoa_load_note_kind kind, const char *name,
                      const char *what, stoa_error *err) {
    stoa__field_path at = {NULL, name, (int)strnlen(name, STOA__LONGEST_NAME)};
    return stoa__note(&staged->load_notes, kind, false, &at, "%s", what) || stoa_fail_memory(err);
}

static bool restore_values(const stoa_world *world, stoa_world *staged, stoa__map *map,
                           const stoa__saved_values *saved, stoa_error *err) {
    const stoa_type *type = map->type;
    if (!saved)
        return type->role != STOA_ROLE_SINGLETON ||
               note_type(staged, STOA_LOAD_ADDED, stoa_type_name(type),
                         "the save lacks it, so it has its defaults", err);
    if (!stoa__map_reserve(map, saved->table.rows)) return stoa_fail_memory(err);
    if (!stoa__convert_table(&saved->table, staged, type, map->values, &staged->load_notes, err))
        return false;
    if (type->role == STOA_ROLE_COMPONENT) return restore_entities(staged, map, saved, err);
    map->count = saved->table.rows;
    if (type->role == STOA_ROLE_EVENT) restore_senders(world, map, (const char *)saved->keys);
    return true;
}

static bool restore_types(const stoa_world *world, stoa_world *staged, const stoa_save *save,
                          stoa_error *err) {
    static const char *const gone[] = {
        [STOA_ROLE_COMPONENT] = "there is no such component now, so it was dropped",
        [STOA_ROLE_SINGLETON] = "there is no such singleton now, so it was dropped",
        [STOA_ROLE_EVENT] = "there is no such event now, so it was dropped",
    };
    bool is_taken[STOA_MAX_TYPES] = {0};
    for (stoa__map *map = staged->maps; map < staged->maps + staged->map_count; map++) {
        const stoa__saved_values *saved = find_values(save, world, map->type);
        if (saved) is_taken[saved - save->values] = true;
        if (!restore_values(world, staged, map, saved, err)) return false;
    }
    for (uint32_t i = 0; i < save->value_count; i++)
        if (!is_taken[i] && !note_type(staged, STOA_LOAD_DROPPED, save->values[i].name,
                                       gone[save->values[i].role], err))
            return false;
    return true;
}

static bool stage(const stoa_world *world, stoa_world *staged, const stoa_save *save,
                  stoa_error *err) {
    staged->heap.owner = world->heap.owner;
    staged->asset_kind_count = world->asset_kind_count;
    memcpy(staged->asset_kinds, world->asset_kinds, sizeof staged->asset_kinds);
    for (uint32_t i = staged->map_count; i < world->map_count; i++)
        if (!stoa__world_add_map(staged, world->maps[i].type)) return stoa_fail_memory(err);
    if (!stoa__ids_open_lane(&staged->ids, world->ids.lane_count - 1)) return stoa_fail_memory(err);
    for (stoa__reader reader = save->ids; reader.at < reader.end;)
        if (!restore_lane(&staged->ids, &reader, err)) return false;
    return restore_types(world, staged, save, err) &&
           (stoa__restore_grouping(staged, save->groups) || stoa_fail_memory(err));
}

static void exchange(stoa_world *world, stoa_world *staged) {
    for (uint32_t i = 0; i < world->map_count; i++) {
        stoa__map old = world->maps[i];
        world->maps[i] = staged->maps[i];
        staged->maps[i] = old;
    }
    stoa__ids old = world->ids;
    world->ids = staged->ids;
    staged->ids = old;
    stoa__groups old_groups = world->groups;
    world->groups = staged->groups;
    staged->groups = old_groups;
    stoa__load_notes old_notes = world->load_notes;
    world->load_notes = staged->load_notes;
    staged->load_notes = old_notes;
    stoa__heap_exchange(&world->heap, &staged->heap);
    stoa__relations_expire(&world->relations);
}

bool stoa__check_origin(const stoa_world *world, const char *fingerprint, uint32_t tick_rate,
                        stoa_error *err) {
    if (strcmp(fingerprint, world->desc.fingerprint) != 0)
        return stoa_fail(err, STOA_ERR_UNSUPPORTED,
                         "it was made with other data (%.800s), not with this (%.800s)",
                         fingerprint, world->desc.fingerprint);
    return tick_rate == world->desc.tick_rate ||
           stoa_fail(err, STOA_ERR_UNSUPPORTED, "it was made at %u ticks a second, not %u",
                     tick_rate, world->desc.tick_rate);
}

bool stoa_world_restore(stoa_world *world, const stoa_save *save, stoa_error *err) {
    if (!stoa__check_origin(world, save->fingerprint, save->tick_rate, err))
        return stoa_fail_in(err, "%s", save->path);
    stoa_world *staged = stoa_world_create(&world->desc, err);
    bool sound = staged && stage(world, staged, save, err);
    if (sound) {
        exchange(world, staged);
        world->tick = save->tick;
        world->desc.seed = save->seed;
        stoa__fault_reset(&world->fault);
        stoa__finish_run(world, NULL);
    }
    stoa_world_destroy(staged);
    return sound || stoa_fail_in(err, "%s", save->path);
}

bool stoa_world_load(stoa_world *world, const char *path, stoa_error *err) {
    stoa_save *save = stoa_save_open(path, err);
    bool loaded = save && stoa_world_restore(world, save, err);
    stoa_save_close(save);
    return loaded;
}
