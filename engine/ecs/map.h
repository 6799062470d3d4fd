// The values of one type: dense values, dense ids, and a Robin Hood hash index from id to row.
// Singletons, events and input use the dense arrays alone.
#pragma once

#include <stoa/world.h>

#define STOA__NO_ROW UINT32_MAX

// A slot of the index is 0 if empty. Otherwise its low 24 bits are a row, and its high 8 count the
// probes that reach it. Keeping the id out of it saves two thirds of the memory.
#define STOA__ONE_PROBE STOA_MAX_ENTITIES

typedef struct stoa__map {
    const stoa_type *type;
    unsigned char *values;
    union {
        stoa_entity *ids;
        uint64_t *senders; // Of events: the sending system's position.
    };
    uint32_t *slots;
    uint32_t slot_mask;
    uint32_t salt; // 0 while ids serve as their own hashes.
    uint32_t count, capacity;
    uint32_t value_size;
    uint32_t number; // Its place in the world's list.

    struct stoa__map *partner; // The other of a pair joined by `.follows`.
    uint32_t aligned;          // The rows that hold the same entities in both.
    uint32_t old_events;       // Those sent before the running tick.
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

// Adds a row for an id that has none.
bool stoa__map_insert(stoa__map *map, stoa_entity id, const void *value);

// Does nothing if the id has no row.
void stoa__map_remove(stoa__map *map, stoa_entity id);

// Builds the index of rows that were written directly.
bool stoa__map_index(stoa__map *map);

// Aligns a pair whose rows were written directly. It moves no row that is aligned already.
void stoa__map_align(stoa__map *map);

static inline void *stoa__map_value(const stoa__map *map, uint32_t row) {
    return map->values + (size_t)row * map->value_size;
}

// Ids are mostly consecutive, and then never collide unhashed. Where they do, the map takes a salt.
static inline uint32_t stoa__map_home(const stoa__map *map, stoa_entity id) {
    uint64_t bits = id.bits;
    if (map->salt) {
        bits = (bits ^ bits >> 32 ^ map->salt) * 0x9e3779b97f4a7c15u;
        bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u >> 32;
    }
    return (uint32_t)bits & map->slot_mask;
}

// Returns the row, and sets *place to its slot.
static inline uint32_t stoa__map_probe(const stoa__map *map, stoa_entity id, uint32_t *place) {
    uint32_t at = stoa__map_home(map, id);
    for (uint32_t probes = STOA__ONE_PROBE; map->slots[at] >= probes; probes += STOA__ONE_PROBE) {
        uint32_t row = map->slots[at] - probes;
        *place = at;
        if (row < STOA__ONE_PROBE && map->ids[row].bits == id.bits) return row;
        at = (at + 1) & map->slot_mask;
    }
    return STOA__NO_ROW;
}

static inline uint32_t stoa__map_find(const stoa__map *map, stoa_entity id) {
    uint32_t place;
    return stoa__map_probe(map, id, &place);
}
