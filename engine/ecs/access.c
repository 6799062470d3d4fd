// Reading and writing values where they lie.
#include "state.h"

stoa__map *stoa__undeclared(const stoa_scope *scope, const stoa_type *type, bool writes) {
    const stoa_tick *tick = scope->tick;
    if (!tick) return NULL;
    const char *name = stoa_type_name(type);
    if (tick->system->desc.exclusive) {
        stoa__complain(scope, STOA_ERR_USAGE, "%s is not registered", name);
        return NULL;
    }
    if (!tick->system->desc.presentation) {
        stoa__complain(scope, STOA_ERR_USAGE, "it %s %s without declaring that",
                       writes ? "writes" : "reads", name);
        return stoa__directory_find(&scope->world->directory, type);
    }
    if (writes)
        stoa__complain(scope, STOA_ERR_USAGE, "a presentation system cannot write %s", name);
    else if (!stoa__in_snapshots(type))
        stoa__complain(scope, STOA_ERR_USAGE, "it reads %s, which lacks `.snapshot = true`", name);
    else if (type->role == STOA_ROLE_EVENT)
        stoa__complain(scope, STOA_ERR_USAGE, "it reads %s without declaring that", name);
    return stoa__directory_find(&scope->readable, type);
}

void *stoa__stand_in(const stoa_scope *scope, const stoa_type *type, size_t count) {
    return stoa_arena_zeroed((stoa_arena *)&scope->stand_ins, count, type->size);
}

bool stoa_scope_alive(const stoa_scope *scope, stoa_entity entity) {
    const stoa_world *world = scope->tick ? scope->tick->current : scope->world;
    if (!world->is_snapshot) return stoa__ids_find(&world->ids, entity);
    for (uint32_t i = 0; i < world->map_count; i++)
        if (stoa__map_find(&world->maps[i], entity) != STOA__NO_ROW) return true;
    return false;
}

static void *find_value(const stoa__map *map, stoa_entity entity) {
    uint32_t row = map ? stoa__map_find(map, entity) : STOA__NO_ROW;
    return row == STOA__NO_ROW ? NULL : stoa__map_value(map, row);
}

const void *stoa_scope_read(const stoa_scope *scope, stoa_entity entity, const stoa_type *type) {
    return find_value(stoa__readable(scope, type), entity);
}

void *stoa_scope_write(stoa_scope *scope, stoa_entity entity, const stoa_type *type) {
    return find_value(stoa__writable(scope, type), entity);
}

// A queue holds the last tick's events and then this tick's, each in the order of their senders.
// A system has already seen the old ones that came from systems before it.
static uint32_t first_unseen_event(const stoa__map *queue, const stoa_tick *tick) {
    uint32_t row = 0;
    while (tick && row < queue->old_events && queue->senders[row] < tick->system->position) row++;
    return row;
}

static void *all_values(const stoa_scope *scope, const stoa_type *type, const stoa__map *map,
                        size_t *count) {
    uint32_t first = 0;
    if (map && type->role == STOA_ROLE_EVENT) first = first_unseen_event(map, scope->tick);
    if (count) *count = map ? map->count - first : 0;
    if (map) return stoa__map_value(map, first);
    if (type->role == STOA_ROLE_COMPONENT || type->role == STOA_ROLE_EVENT) return NULL;
    stoa__complain(scope, STOA_ERR_USAGE, "%s is not registered, or not in snapshots",
                   stoa_type_name(type));
    return stoa__stand_in(scope, type, STOA_MAX_PLAYERS);
}

const void *stoa_scope_read_all(const stoa_scope *scope, const stoa_type *type, size_t *count) {
    for (uint32_t i = 0; scope->tick && i < scope->tick->system->inbox_count; i++) {
        const stoa__inbox *inbox = &scope->tick->system->inboxes[i];
        if (inbox->type != type) continue;
        if (count) *count = inbox->shown.events.size / type->size;
        return inbox->shown.events.bytes;
    }
    return all_values(scope, type, stoa__readable(scope, type), count);
}

void *stoa_scope_write_all(stoa_scope *scope, const stoa_type *type, size_t *count) {
    return all_values(scope, type, stoa__writable(scope, type), count);
}
