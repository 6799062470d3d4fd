#include "state.h"

static bool copy_map(stoa_world *snapshot, const stoa_world *world, const stoa__map *from) {
    stoa__map *map = stoa__directory_find(&snapshot->directory, from->type);
    if (!map) map = stoa__world_add_map(snapshot, from->type);
    if (!map || !stoa__map_copy(map, from)) return false;
    return !map->holds_lists ||
           stoa__copy_lists(&world->heap, &snapshot->heap.copies, snapshot->heap.owner, map->type,
                            map->values, map->count);
}

// The values that were not copied again still point at the lists of the last snapshot.
static bool fail_snapshot(stoa_world *snapshot, stoa_error *err) {
    for (stoa__map *map = snapshot->maps; map < snapshot->maps + snapshot->map_count; map++)
        if (map->holds_lists) memset(map->values, 0, (size_t)map->count * map->value_size);
    return stoa_fail_memory(err);
}

bool stoa_world_snapshot(const stoa_world *world, stoa_world **snapshot, stoa_error *err) {
    if (!*snapshot) {
        stoa_world_desc desc = {.tick_rate = world->desc.tick_rate, .players = world->desc.players};
        if (!(*snapshot = stoa_world_create(&desc, err))) return false;
        (*snapshot)->is_snapshot = true;
    }
    stoa_arena_reset(&(*snapshot)->heap.copies);
    (*snapshot)->tick = world->tick;
    (*snapshot)->groups.are_sorted = world->groups.are_sorted;
    (*snapshot)->ids.alive = world->ids.alive;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        bool wanted = stoa__in_snapshots(map->type) && map->type->role != STOA_ROLE_EVENT;
        if (wanted && !copy_map(*snapshot, world, map)) return fail_snapshot(*snapshot, err);
    }
    return true;
}
