// Nothing in this folder is API: any of it may change. It is here so that the usual case of each
// call of stoa/entities.h is inline, with the value's size known. Such calls wait on memory, and
// the shorter they are, the more of them the processor overlaps: a function call costs a third
// more.
#pragma once

#include <stoa/arena.h>
#include <stoa/entities.h>
#include <stoa/internal/map.h>

#define STOA__USUALLY(condition) __builtin_expect(!!(condition), 1)

// Finds a map by its type. A system's directories hold only what it declared, so checking its
// access costs nothing beyond the look-up, and every build does it.
typedef struct stoa__directory {
    stoa__map **maps; // At most a quarter of them are in use.
    uint32_t mask;    // One less than their number, a power of two.
} stoa__directory;

struct stoa_scope {
    stoa__directory readable, writable;
    stoa_world *world;
    stoa_tick *tick;      // NULL in a world.
    stoa_arena stand_ins; // See stoa__stand_in.
};

static inline uint32_t stoa__directory_home(const stoa__directory *directory,
                                            const stoa_type *type) {
    return (uint32_t)((uintptr_t)type * UINT64_C(0x9e3779b97f4a7c15) >> 40) & directory->mask;
}

// The first probe alone. NULL means only that it could not tell.
static inline stoa__map *stoa__directory_glance(const stoa__directory *directory,
                                                const stoa_type *type) {
    stoa__map *map = directory->maps[stoa__directory_home(directory, type)];
    return map && map->type == type ? map : NULL;
}

static inline const void *stoa__read(const stoa_scope *scope, stoa_entity entity,
                                     const stoa_type *type, size_t size) {
    const stoa__map *map = stoa__directory_glance(&scope->readable, type);
    uint32_t row;
    if (STOA__USUALLY(map && stoa__index_glance(&map->index, entity, &row)))
        return row < STOA__TAG_UNIT ? map->values + row * size : NULL;
    return stoa_scope_read(scope, entity, type);
}

static inline void *stoa__write(stoa_scope *scope, stoa_entity entity, const stoa_type *type,
                                size_t size) {
    const stoa__map *map = stoa__directory_glance(&scope->writable, type);
    uint32_t row;
    if (STOA__USUALLY(map && !map->has_parents && stoa__index_glance(&map->index, entity, &row)))
        return row < STOA__TAG_UNIT ? map->values + row * size : NULL;
    return stoa_scope_write(scope, entity, type);
}

// The number of the query's term for a type, or else `shown`.
static inline uint32_t stoa__term_of(const stoa_query *query, const stoa_type *type) {
    uint32_t term = 0;
    while (term < query->internal.shown && query->internal.types[term] != type) term++;
    return term;
}

static inline const void *stoa__span_read(const stoa_query *query, const stoa_type *type) {
    uint32_t term = stoa__term_of(query, type);
    return STOA__USUALLY(term < query->internal.shown) ? query->internal.values[term]
                                                       : stoa_query_read(query, type);
}

static inline void *stoa__span_write(const stoa_query *query, const stoa_type *type) {
    uint32_t term = stoa__term_of(query, type);
    return STOA__USUALLY(term < query->internal.shown && query->internal.writable >> term & 1)
               ? query->internal.values[term]
               : stoa_query_write(query, type);
}

static inline void *stoa__in_row(const stoa_query *query, const void *values, size_t size) {
    return values ? (char *)values + query->internal.row * size : NULL;
}

static inline bool stoa_next(stoa_query *query) {
    if (++query->internal.row >= query->count && !stoa_next_span(query)) return false;
    query->entity = query->ids[query->internal.row];
    return true;
}
