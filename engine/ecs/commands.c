// Changes of structure. A world makes them at once, and a tick queues them as commands.
#include "state.h"

#include <stdlib.h>
#include <string.h>

typedef enum operation {
    SPAWN,
    DESTROY,
    ADD,
    REMOVE,
    EMIT,
} operation;

// In a buffer, the value of an ADD or an EMIT follows it.
typedef struct command {
    operation operation;
    uint32_t map;
    stoa_entity entity;
} command;

static void spawn_now(stoa_scope *scope, stoa_entity entity) {
    if (!stoa__ids_commit(&scope->world->ids, entity)) stoa__complain_full(scope, "entities");
}

__attribute__((always_inline)) static inline void remove_now(stoa__map *map, stoa_entity entity) {
    bool removed;
    switch (map->value_size) { // A constant size spares the call to memcpy.
    case 4: removed = stoa__map_try_remove(map, entity, 4); break;
    case 8: removed = stoa__map_try_remove(map, entity, 8); break;
    case 12: removed = stoa__map_try_remove(map, entity, 12); break;
    case 16: removed = stoa__map_try_remove(map, entity, 16); break;
    default: removed = stoa__map_try_remove(map, entity, map->value_size);
    }
    if (!removed) stoa__map_remove(map, entity);
}

static void destroy_now(stoa_world *world, stoa_entity entity) {
    const stoa__record *record = stoa__ids_find(&world->ids, entity);
    if (!record) return;
    // Branches on each bit: the processor guesses those and goes on while the record is still being
    // fetched. It could not guess a count of trailing zeros.
    for (uint32_t bits = record->components, bit = 0; bits; bits >>= 1, bit++) {
        for (uint32_t i = bit; bits % 2 && i < world->map_count; i += 32) {
            remove_now(&world->maps[i], entity);
            stoa__index_forget(&world->maps[i].index, entity);
        }
    }
    stoa__ids_retire(&world->ids, entity);
}

static inline void add_now(stoa_scope *scope, stoa__map *map, stoa_entity entity,
                           const void *value) {
    if (stoa__map_try_add(map, &scope->world->ids, entity, value, map->value_size)) return;
    stoa__record *record = stoa__ids_find(&scope->world->ids, entity);
    if (!record) return;
    stoa__record_map(record, map);
    if (!stoa__map_put(map, entity, value)) stoa__complain_full(scope, stoa_type_name(map->type));
}

static void emit_now(stoa_scope *scope, stoa__map *queue, const void *value) {
    if (!stoa__map_append(queue, value))
        stoa__complain_full(scope, stoa_type_name(queue->type));
    else
        queue->senders[queue->count - 1] =
            scope->tick ? scope->tick->system->position : STOA__OUTSIDE;
}

void stoa__apply_commands(stoa_tick *tick, stoa__buffer *commands) {
    stoa_scope *scope = &tick->scope;
    for (size_t at = 0; at < commands->size;) {
        command next;
        memcpy(&next, commands->bytes + at, sizeof next);
        stoa__map *map = &scope->world->maps[next.map];
        const void *value = commands->bytes + at + sizeof next;
        at += sizeof next + (next.operation == ADD || next.operation == EMIT ? map->value_size : 0);
        switch (next.operation) {
        case SPAWN: spawn_now(scope, next.entity); break;
        case DESTROY: destroy_now(scope->world, next.entity); break;
        case ADD: add_now(scope, map, next.entity, value); break;
        case REMOVE: remove_now(map, next.entity); break;
        case EMIT: emit_now(scope, map, value); break;
        }
    }
    commands->size = 0;
}

static bool may_command(const stoa_tick *tick) {
    if (!tick->system->desc.presentation) return true;
    stoa__complain(&tick->scope, STOA_ERR_USAGE, "a presentation system cannot change the world");
    return false;
}

static void enqueue(stoa_tick *tick, operation what, stoa_entity entity, const stoa__map *map,
                    const void *value) {
    if (!may_command(tick)) return;
    command header = {what, map ? map->number : 0, entity};
    size_t size = value ? map->value_size : 0;
    unsigned char *room =
        stoa__buffer_extend(what == EMIT ? &tick->outbox : &tick->commands, sizeof header + size);
    if (!room) {
        stoa__complain_full(&tick->scope, "commands");
        return;
    }
    memcpy(room, &header, sizeof header);
    if (value) memcpy(room + sizeof header, value, size);
}

static stoa_entity spawn_later(stoa_tick *tick) {
    if (tick->is_chunk)
        stoa__complain(&tick->scope, STOA_ERR_USAGE, "it spawns inside stoa_parallel_each");
    if (tick->is_chunk || !may_command(tick)) return (stoa_entity){0};
    stoa_entity entity = stoa__ids_pick(&tick->scope.world->ids, tick->system->lane);
    if (entity.bits)
        enqueue(tick, SPAWN, entity, NULL, NULL);
    else
        stoa__complain_full(&tick->scope, "entities");
    return entity;
}

stoa_entity stoa_scope_spawn(stoa_scope *scope) {
    if (scope->tick) return spawn_later(scope->tick);
    stoa_entity entity = stoa__ids_pick(scope->ids, STOA__WORLD_LANE);
    if (!entity.bits || !stoa__ids_commit(scope->ids, entity))
        stoa__complain_full(scope, "entities");
    return entity;
}

void stoa_scope_destroy(stoa_scope *scope, stoa_entity entity) {
    if (scope->tick)
        enqueue(scope->tick, DESTROY, entity, NULL, NULL);
    else
        destroy_now(scope->world, entity);
}

// Takes the map that a look-up gave, and returns whether the command can use it.
static inline bool has_role(const stoa_scope *scope, const stoa__map *map, const stoa_type *type,
                            stoa_type_role role) {
    if (map && type->role == role) return true;
    stoa__complain(scope, STOA_ERR_USAGE, "%s is not a registered %s", stoa_type_name(type),
                   role == STOA_ROLE_EVENT ? "event" : "component");
    return false;
}

static void with_defaults(stoa_scope *scope, stoa_entity entity, const stoa_type *type) {
    void *value = malloc(type->size);
    if (!value) {
        stoa__complain_full(scope, stoa_type_name(type));
        return;
    }
    stoa_type_defaults(type, value);
    if (type->role == STOA_ROLE_EVENT)
        stoa_scope_emit(scope, type, value);
    else
        stoa_scope_add(scope, entity, type, value);
    free(value);
}

void stoa_scope_add(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                    const void *value) {
    stoa__map *map = stoa__directory_find(&scope->world->directory, type);
    if (!has_role(scope, map, type, STOA_ROLE_COMPONENT)) return;
    if (!value)
        with_defaults(scope, entity, type);
    else if (scope->tick)
        enqueue(scope->tick, ADD, entity, map, value);
    else
        add_now(scope, map, entity, value);
}

void stoa_scope_remove(stoa_scope *scope, stoa_entity entity, const stoa_type *type) {
    stoa__map *map = stoa__directory_find(&scope->world->directory, type);
    if (!has_role(scope, map, type, STOA_ROLE_COMPONENT)) return;
    // The entity's bit for the map stays set: clearing it would cost a cache miss.
    if (scope->tick)
        enqueue(scope->tick, REMOVE, entity, map, NULL);
    else
        stoa__map_remove(map, entity);
}

void stoa_scope_emit(stoa_scope *scope, const stoa_type *type, const void *value) {
    stoa__map *queue = stoa__writable(scope, type);
    if (!has_role(scope, queue, type, STOA_ROLE_EVENT)) return;
    if (!value)
        with_defaults(scope, (stoa_entity){0}, type);
    else if (scope->tick)
        enqueue(scope->tick, EMIT, (stoa_entity){0}, queue, value);
    else
        emit_now(scope, queue, value);
}
