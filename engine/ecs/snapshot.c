#include "state.h"

static bool copy_map(stoa_world *snapshot, const stoa__map *from) {
    stoa__map *map = stoa__directory_find(&snapshot->directory, from->type);
    if (!map) map = stoa__world_add_map(snapshot, from->type);
    return map && stoa__map_copy(map, from);
}

bool stoa_world_snapshot(const stoa_world *world, stoa_world **snapshot, stoa_error *err) {
    if (!*snapshot) {
        stoa_world_desc desc = {.tick_rate = world->desc.tick_rate, .players = world->desc.players};
        if (!(*snapshot = stoa_world_create(&desc, err))) return false;
        (*snapshot)->is_snapshot = true;
    }
    (*snapshot)->tick = world->tick;
    (*snapshot)->groups.are_sorted = world->groups.are_sorted;
    (*snapshot)->ids.alive = world->ids.alive;
    for (const stoa__map *map = world->maps; map < world->maps + world->map_count; map++) {
        bool wanted = stoa__in_snapshots(map->type) && map->type->role != STOA_ROLE_EVENT;
        if (wanted && !copy_map(*snapshot, map)) return stoa_fail_memory(err);
    }
    return true;
}
