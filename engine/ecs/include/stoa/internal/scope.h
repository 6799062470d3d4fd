// Nothing in this folder is API: any of it may change. It is here so that the usual case of each
// call of stoa/entities.h is inline, with the value's size known. Such calls wait on memory, and
// the shorter they are, the more of them the processor overlaps: a function call costs a third
// more.
#pragma once

#include <stoa/arena.h>
#include <stoa/entities.h>
#include <stoa/internal/map.h>

#define STOA__USUALLY(condition) __builtin_expect(!!(condition), 1)

enum {
    STOA__DIRECTORY_BITS = 9,
    STOA__DIRECTORY_SIZE = 1 << STOA__DIRECTORY_BITS, // Never more than half full.
};

// Finds a map by its type. A system's directories hold only what it declared, so checking its
// access costs nothing beyond the look-up, and every build does it.
typedef struct stoa__directory {
    stoa__map *maps[STOA__DIRECTORY_SIZE];
} stoa__directory;

struct stoa_scope {
    const stoa__directory *readable, *writable;
    stoa_world *world;
    stoa_tick *tick;      // NULL in a world.
    stoa__ids *ids;       // NULL in a tick, whose commands wait.
    stoa_arena stand_ins; // See stoa__stand_in.
};

static inline uint32_t stoa__directory_home(const stoa_type *type) {
    return (uint32_t)((uintptr_t)type * UINT64_C(0x9e3779b97f4a7c15) >>
                      (64 - STOA__DIRECTORY_BITS));
}

// The first probe alone. NULL means only that it could not tell.
static inline stoa__map *stoa__directory_glance(const stoa__directory *directory,
                                                const stoa_type *type) {
    stoa__map *map = directory->maps[stoa__directory_home(type)];
    return map && map->type == type ? map : NULL;
}

static inline const void *stoa__read(const stoa_scope *scope, stoa_entity entity,
                                     const stoa_type *type, size_t size) {
    const stoa__map *map = stoa__directory_glance(scope->readable, type);
    uint32_t row;
    if (STOA__USUALLY(map && stoa__index_glance(&map->index, entity, &row)))
        return map->values + row * size;
    return stoa_scope_read(scope, entity, type);
}

static inline void *stoa__write(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                                size_t size) {
    const stoa__map *map = stoa__directory_glance(scope->writable, type);
    uint32_t row;
    if (STOA__USUALLY(map && stoa__index_glance(&map->index, entity, &row)))
        return map->values + row * size;
    return stoa_scope_write(scope, entity, type);
}

static inline void stoa__add(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                             const void *value, size_t size) {
    stoa__map *map = scope->ids ? stoa__directory_glance(scope->writable, type) : NULL;
    if (!STOA__USUALLY(map && stoa__map_try_add(map, scope->ids, entity, value, size)))
        stoa_scope_add(scope, entity, type, value);
}

static inline void stoa__remove(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                                size_t size) {
    stoa__map *map = scope->ids ? stoa__directory_glance(scope->writable, type) : NULL;
    if (!STOA__USUALLY(map && stoa__map_try_remove(map, entity, size)))
        stoa_scope_remove(scope, entity, type);
}
