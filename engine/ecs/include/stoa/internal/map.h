// The values of one type: dense values, dense ids, and an index from id to row. Singletons, events
// and input use the dense arrays alone.
#pragma once

#include <stoa/internal/index.h>

#include <string.h>

typedef struct stoa__map {
    const stoa_type *type;
    stoa__index index;
    unsigned char *values;
    uint32_t value_size;
    uint32_t count, capacity;
    uint32_t number; // Its place in the world's list.
    union {
        stoa_entity *ids;
        uint64_t *senders; // Of events: the sending system's position.
    };

    // Of a pair joined by `.follows`. Adding and removing only note the damage to the order that
    // the two share; stoa__map_align repairs it.
    struct stoa__map *partner;
    uint32_t settled; // The rows before this have not changed since then.
    bool changed;

    uint32_t old_events; // Those sent before the running tick.
} stoa__map;

bool stoa__map_init(stoa__map *map, const stoa_type *type);
void stoa__map_release(stoa__map *map);
void stoa__map_clear(stoa__map *map);

// Makes room in the dense arrays for count rows in all.
bool stoa__map_reserve(stoa__map *map, size_t count);

// Makes a map of the same type hold the same rows.
bool stoa__map_copy(stoa__map *to, const stoa__map *from);

// Adds a row that the index does not know, with its id left to the caller.
bool stoa__map_append(stoa__map *map, const void *value);

// Takes in the row after the last, whose value is already in place, for an id that has none.
bool stoa__map_adopt(stoa__map *map, stoa_entity id);

// Adds a living id's row, or replaces its value.
bool stoa__map_put(stoa__map *map, stoa_entity id, const void *value);

// Does nothing if the id has no row.
void stoa__map_remove(stoa__map *map, stoa_entity id);

// Brings the entities that a pair shares to the front of both, in one order. The result depends on
// the two orders alone, so a world that was loaded from a save ends up as the original does.
void stoa__map_align(stoa__map *follower);

// The leading rows that hold the same entities in both maps of a pair.
static inline uint32_t stoa__map_aligned_rows(const stoa__map *map) {
    return map->settled < map->partner->settled ? map->settled : map->partner->settled;
}

// True if the pair shares no entity beyond those rows.
static inline bool stoa__map_is_aligned(const stoa__map *map) {
    return !map->changed && !map->partner->changed;
}

static inline void *stoa__map_value(const stoa__map *map, uint32_t row) {
    return map->values + (size_t)row * map->value_size;
}

static inline uint32_t stoa__map_find(const stoa__map *map, stoa_entity id) {
    return stoa__index_find(&map->index, map->ids, id);
}

// Lets destroying the entity visit this map.
static inline void stoa__record_map(stoa__record *record, const stoa__map *map) {
    record->components |= 1u << map->number % 32;
}

// The usual cases of adding and removing. On false, the map is unchanged.
static inline bool stoa__map_try_add(stoa__map *map, const stoa__ids *ids, stoa_entity id,
                                     const void *value, size_t size) {
    uint32_t row = map->count;
    if (!stoa__index_covers(&map->index, id) || row == map->capacity) return false;
    if (!stoa__index_remembers(&map->index, id)) {
        stoa__record *record = stoa__ids_find(ids, id);
        if (!record || map->index.entries[stoa__slot_of(id)]) return false;
        if (map->type->role != STOA_ROLE_COMPONENT) return false;
        stoa__record_map(record, map);
    }
    stoa__direct_set(&map->index, id, row);
    map->ids[row] = id;
    map->count = row + 1;
    if (!map->changed) map->changed = true;
    memcpy(map->values + row * size, value, size);
    return true;
}

// Moves the last row into the gap, once the index knows.
static inline void stoa__map_close_gap(stoa__map *map, uint32_t row, size_t size) {
    uint32_t last = --map->count;
    if (!map->changed) map->changed = true;
    if (row < map->settled) map->settled = row;
    if (row == last) return;
    map->ids[row] = map->ids[last];
    memcpy(map->values + row * size, map->values + last * size, size);
}

static inline bool stoa__map_try_remove(stoa__map *map, stoa_entity id, size_t size) {
    uint32_t row;
    if (!stoa__index_glance(&map->index, id, &row)) return false;
    stoa__direct_remove(&map->index, id, row, map->ids[map->count - 1]);
    stoa__map_close_gap(map, row, size);
    return true;
}
