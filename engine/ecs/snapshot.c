#include "copy.h"
#include "state.h"

enum {
    MIN_SHARED_BYTES = 1 << 20 // Less is copied in about the time that a worker takes to wake.
};

static bool copy_map(stoa_world *snapshot, const stoa__map *from, stoa__copies *later) {
    stoa__map *map = stoa__directory_find(&snapshot->directory, from->type);
    if (map && !map->count && !from->count) return true;
    if (!map) map = stoa__world_add_map(snapshot, from->type);
    return map && stoa__map_copy(map, from, later);
}

static void make_copy(void *context, uint32_t task, uint32_t worker) {
    (void)worker;
    const stoa__copy *copy = (const stoa__copy *)context + task;
    memcpy(copy->to, copy->from, copy->size);
}

static bool copy_maps(stoa_world *snapshot, const stoa_world *world) {
    stoa__copies later = {0};
    bool copied = true;
    for (const stoa__map *map = world->maps; copied && map < world->maps + world->map_count; map++)
        if (stoa__in_snapshots(map->type) && map->type->role != STOA_ROLE_EVENT)
            copied = copy_map(snapshot, map, &later);
    size_t bytes = 0;
    for (uint32_t i = 0; i < later.count; i++) bytes += later.items[i].size;
    if (world->runner && bytes >= MIN_SHARED_BYTES)
        world->share_out(world->runner, make_copy, later.items, later.count);
    else
        for (uint32_t i = 0; i < later.count; i++) make_copy(later.items, i, 0);
    free(later.items);
    return copied;
}

static bool copy_lists(stoa_world *snapshot, const stoa_world *world) {
    for (stoa__map *map = snapshot->maps; map < snapshot->maps + snapshot->map_count; map++)
        if (map->holds_lists &&
            !stoa__copy_lists(&world->heap, &snapshot->heap.copies, snapshot->heap.owner, map->type,
                              map->values, map->count))
            return false;
    return true;
}

// Values whose lists were not copied still point at the world's, or at those of the last snapshot.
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
    return (copy_maps(*snapshot, world) && copy_lists(*snapshot, world)) ||
           fail_snapshot(*snapshot, err);
}
