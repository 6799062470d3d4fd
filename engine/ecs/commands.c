// Changes of structure. A world makes them at once, and a tick queues them as commands.
#include "state.h"

#include <stoa/list.h>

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
    if (!stoa__spawn_rows(scope->world, entity)) stoa__complain_full(scope, "entities");
}

static void remove_now(stoa_scope *scope, stoa__map *map, stoa_entity entity) {
    if (!stoa__remove_row(scope->world, map, entity))
        stoa__complain_full(scope, stoa_type_name(map->type));
}

static void destroy_now(stoa_scope *scope, stoa_entity entity) {
    if (!stoa__destroy_with_children(scope->world, entity)) stoa__complain_full(scope, "entities");
}

static void add_now(stoa_scope *scope, stoa__map *map, stoa_entity entity, const void *value) {
    if (!stoa__add_row(scope->world, map, entity, value))
        stoa__complain_full(scope, stoa_type_name(map->type));
    else if (map->has_parents)
        stoa__relations_note(scope->world, map, entity);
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
        case DESTROY: destroy_now(scope, next.entity); break;
        case ADD: add_now(scope, map, next.entity, value); break;
        case REMOVE: remove_now(scope, map, next.entity); break;
        case EMIT: stoa__deliver_event(tick, map, value); break;
        }
    }
    commands->size = 0;
}

bool stoa__may_change(const stoa_scope *scope) {
    if (!scope->tick || !scope->tick->system->desc.presentation) return true;
    stoa__complain(scope, STOA_ERR_USAGE, "a presentation system cannot change the world");
    return false;
}

static void enqueue(stoa_tick *tick, operation what, stoa_entity entity, const stoa__map *map,
                    const void *value) {
    if (!stoa__may_change(&tick->scope)) return;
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
        stoa__complain(&tick->scope, STOA_ERR_USAGE,
                       "it spawns inside stoa_parallel_each, without stoa_defer");
    if (tick->is_chunk || !stoa__may_change(&tick->scope)) return (stoa_entity){0};
    stoa_entity entity = stoa__ids_pick(&tick->scope.world->ids, tick->system->lane);
    if (entity.bits)
        enqueue(tick, SPAWN, entity, NULL, NULL);
    else
        stoa__complain_full(&tick->scope, "entities");
    return entity;
}

stoa_entity stoa_scope_spawn(stoa_scope *scope) {
    if (scope->tick) return spawn_later(scope->tick);
    stoa_entity entity = stoa__ids_pick(&scope->world->ids, STOA__WORLD_LANE);
    if (!entity.bits || !stoa__spawn_rows(scope->world, entity))
        stoa__complain_full(scope, "entities");
    return entity;
}

void stoa_scope_destroy(stoa_scope *scope, stoa_entity entity) {
    if (scope->tick)
        enqueue(scope->tick, DESTROY, entity, NULL, NULL);
    else
        destroy_now(scope, entity);
}

// Takes the map that a look-up gave, and returns whether the command can use it.
static inline bool has_role(const stoa_scope *scope, const stoa__map *map, const stoa_type *type,
                            stoa_type_role role) {
    if (map && type->role == role) return true;
    stoa__complain(scope, STOA_ERR_USAGE, "%s is not a registered %s", stoa_type_name(type),
                   role == STOA_ROLE_EVENT ? "event" : "component");
    return false;
}

static inline void submit(stoa_scope *scope, operation what, stoa_entity entity, stoa__map *map,
                          const void *value) {
    if (scope->tick)
        enqueue(scope->tick, what, entity, map, value);
    else if (what == ADD)
        add_now(scope, map, entity, value);
    else
        stoa__queue_event(scope, map, value);
}

// For the defaults, and for a value whose lists may be the caller's or another world's.
static void submit_copy(stoa_scope *scope, operation what, stoa_entity entity, stoa__map *map,
                        const void *value) {
    void *copy = malloc(map->value_size);
    if (!copy) {
        stoa__complain_full(scope, stoa_type_name(map->type));
        return;
    }
    if (!value) stoa_type_defaults(map->type, copy);
    if (map->holds_lists) stoa_scope_copy(scope, map->type, copy, value ? value : copy);
    submit(scope, what, entity, map, copy);
    free(copy);
}

void stoa_scope_add(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                    const void *value) {
    stoa__map *map = stoa__directory_find(&scope->world->directory, type);
    if (!has_role(scope, map, type, STOA_ROLE_COMPONENT)) return;
    if (value && !map->holds_lists)
        submit(scope, ADD, entity, map, value);
    else
        submit_copy(scope, ADD, entity, map, value);
}

void stoa_scope_remove(stoa_scope *scope, stoa_entity entity, const stoa_type *type) {
    stoa__map *map = stoa__directory_find(&scope->world->directory, type);
    if (!has_role(scope, map, type, STOA_ROLE_COMPONENT)) return;
    if (scope->tick)
        enqueue(scope->tick, REMOVE, entity, map, NULL);
    else
        remove_now(scope, map, entity);
}

void stoa_scope_emit(stoa_scope *scope, const stoa_type *type, const void *value) {
    const stoa__held_events *held = scope->tick ? stoa__find_held(scope->tick->system, type) : NULL;
    stoa__map *queue = held ? held->queue : stoa__writable(scope, type);
    if (!has_role(scope, queue, type, STOA_ROLE_EVENT)) return;
    if (value && !queue->holds_lists)
        submit(scope, EMIT, (stoa_entity){0}, queue, value);
    else
        submit_copy(scope, EMIT, (stoa_entity){0}, queue, value);
}
