#include "map.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROW_MASK = STOA__ONE_PROBE - 1,
    FEWEST_SLOTS = 16,
    FEWEST_ROWS = 4,
    MOST_UNSALTED_STEPS = 12, // An insertion that walks further shows that the ids need hashing.
    MOST_PROBES = 250,        // What a slot can count. Only a freak salt gets near it.
};

bool stoa__map_init(stoa__map *map, const stoa_type *type) {
    *map = (stoa__map){.type = type, .value_size = type->size, .slot_mask = FEWEST_SLOTS - 1};
    map->slots = calloc(FEWEST_SLOTS, sizeof *map->slots);
    return map->slots && stoa__map_reserve(map, 1);
}

void stoa__map_release(stoa__map *map) {
    free(map->values);
    free(map->ids);
    free(map->slots);
}

static size_t index_bytes(const stoa__map *map) {
    return ((size_t)map->slot_mask + 1) * sizeof *map->slots;
}

void stoa__map_clear(stoa__map *map) {
    memset(map->slots, 0, index_bytes(map));
    map->count = map->aligned = map->old_events = map->salt = 0;
}

bool stoa__map_reserve(stoa__map *map, size_t count) {
    if (count <= map->capacity) return true;
    if (count > STOA_MAX_ENTITIES) return false;
    uint32_t capacity = FEWEST_ROWS;
    while (capacity < count) capacity *= 2;
    unsigned char *values = realloc(map->values, (size_t)capacity * map->value_size);
    if (!values) return false;
    map->values = values;
    stoa_entity *ids = realloc(map->ids, capacity * sizeof *ids);
    if (!ids) return false;
    map->ids = ids;
    map->capacity = capacity;
    return true;
}

// Leaves the slots uninitialised, or on failure unchanged.
static bool resize_index(stoa__map *map, uint32_t slot_mask) {
    if (slot_mask == map->slot_mask) return true;
    uint32_t *slots = realloc(map->slots, ((size_t)slot_mask + 1) * sizeof *slots);
    if (!slots) return false;
    map->slots = slots;
    map->slot_mask = slot_mask;
    return true;
}

bool stoa__map_copy(stoa__map *to, const stoa__map *from) {
    if (!stoa__map_reserve(to, from->count) || !resize_index(to, from->slot_mask)) return false;
    memcpy(to->values, from->values, (size_t)from->count * from->value_size);
    memcpy(to->ids, from->ids, from->count * sizeof *from->ids);
    memcpy(to->slots, from->slots, index_bytes(from));
    to->count = from->count;
    to->salt = from->salt;
    to->aligned = from->aligned;
    return true;
}

// Robin Hood insertion: whichever entry is further from its home keeps the slot. On false, the
// index is spoilt and needs another salt.
static inline bool index_row(stoa__map *map, uint32_t row) {
    uint32_t at = stoa__map_home(map, map->ids[row]), entry = STOA__ONE_PROBE | row;
    for (uint32_t steps = 0; map->slots[at]; steps++) {
        if (map->salt ? entry / STOA__ONE_PROBE >= MOST_PROBES : steps >= MOST_UNSALTED_STEPS)
            return false;
        uint32_t resident = map->slots[at];
        if (resident < entry) {
            map->slots[at] = entry;
            entry = resident;
        }
        entry += STOA__ONE_PROBE;
        at = (at + 1) & map->slot_mask;
    }
    map->slots[at] = entry;
    return true;
}

static void rebuild_index(stoa__map *map, uint32_t first_salt) {
    for (map->salt = first_salt;; map->salt++) {
        memset(map->slots, 0, index_bytes(map));
        uint32_t row = 0;
        while (row < map->count && index_row(map, row)) row++;
        if (row == map->count) return;
    }
}

// At most four fifths of the slots are used.
static bool overloads(uint32_t count, uint32_t slot_mask) {
    return count * 5 > slot_mask * 4;
}

bool stoa__map_index(stoa__map *map) {
    uint32_t slot_mask = map->slot_mask;
    while (overloads(map->count, slot_mask)) slot_mask = 2 * slot_mask + 1;
    if (!resize_index(map, slot_mask)) return false;
    rebuild_index(map, 0); // Ids that collided in a smaller index may not in this one.
    return true;
}

// Components are small, and a call to memcpy would cost more than the copy.
static inline void copy_value(unsigned char *to, const unsigned char *from, uint32_t size) {
    if (size >= 8 && size <= 16) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else {
        memcpy(to, from, size);
    }
}

static inline void swap_values(unsigned char *a, unsigned char *b, uint32_t size) {
    unsigned char held[64];
    for (uint32_t part; size; size -= part, a += part, b += part) {
        part = size < sizeof held ? size : sizeof held;
        copy_value(held, a, part);
        copy_value(a, b, part);
        copy_value(b, held, part);
    }
}

static inline uint32_t *slot_of_row(const stoa__map *map, stoa_entity id, uint32_t row) {
    uint32_t at = stoa__map_home(map, id);
    while ((map->slots[at] & ROW_MASK) != row) at = (at + 1) & map->slot_mask;
    return &map->slots[at];
}

static inline void move_row(stoa__map *map, uint32_t to, uint32_t from) {
    if (to == from) return;
    stoa_entity id = map->ids[from];
    *slot_of_row(map, id, from) ^= to ^ from;
    map->ids[to] = id;
    copy_value(stoa__map_value(map, to), stoa__map_value(map, from), map->value_size);
}

// The caller says whose rows they are, as it often knows without a cache miss.
static inline void swap_rows(stoa__map *map, uint32_t row, stoa_entity id, uint32_t other_row) {
    if (row == other_row) return;
    stoa_entity other_id = map->ids[other_row];
    uint32_t *slot = slot_of_row(map, id, row), *other_slot = slot_of_row(map, other_id, other_row);
    *slot ^= row ^ other_row;
    *other_slot ^= row ^ other_row;
    map->ids[row] = other_id;
    map->ids[other_row] = id;
    swap_values(stoa__map_value(map, row), stoa__map_value(map, other_row), map->value_size);
}

// If the partner has the row's entity too, moves it to the end of the aligned rows in both.
static inline void align_row(stoa__map *map, uint32_t row) {
    stoa__map *partner = map->partner;
    stoa_entity id = map->ids[row];
    uint32_t partner_row = stoa__map_find(partner, id);
    if (partner_row == STOA__NO_ROW) return;
    swap_rows(map, row, id, map->aligned);
    swap_rows(partner, partner_row, id, map->aligned);
    partner->aligned = ++map->aligned;
}

void stoa__map_align(stoa__map *map) {
    map->aligned = map->partner->aligned = 0;
    for (uint32_t row = 0; row < map->count; row++) align_row(map, row);
}

static inline bool append(stoa__map *map, const void *value) {
    if (map->count == map->capacity) {
        // The value may be one of the map's own, which growing moves.
        uintptr_t offset = (uintptr_t)value - (uintptr_t)map->values;
        if (!stoa__map_reserve(map, (size_t)map->count + 1)) return false;
        if (offset < (size_t)map->count * map->value_size) value = map->values + offset;
    }
    copy_value(stoa__map_value(map, map->count++), value, map->value_size);
    return true;
}

bool stoa__map_append(stoa__map *map, const void *value) {
    return append(map, value);
}

bool stoa__map_insert(stoa__map *map, stoa_entity id, const void *value) {
    uint32_t row = map->count;
    if (!append(map, value)) return false;
    map->ids[row] = id;
    if (!overloads(map->count, map->slot_mask)) {
        if (!index_row(map, row)) rebuild_index(map, map->salt + 1);
    } else if (!stoa__map_index(map)) {
        map->count--;
        return false;
    }
    if (map->partner) align_row(map, row);
    return true;
}

// Empties a slot, and draws the entries after it a step nearer their homes.
static inline void vacate(stoa__map *map, uint32_t at) {
    for (;;) {
        uint32_t next = (at + 1) & map->slot_mask;
        if (map->slots[next] < 2 * STOA__ONE_PROBE) break;
        map->slots[at] = map->slots[next] - STOA__ONE_PROBE;
        at = next;
    }
    map->slots[at] = 0;
}

void stoa__map_remove(stoa__map *map, stoa_entity id) {
    uint32_t place, row = stoa__map_probe(map, id, &place);
    if (row == STOA__NO_ROW) return;
    vacate(map, place);
    if (row < map->aligned) { // The last aligned row fills the gap, in both maps.
        uint32_t last = map->partner->aligned = --map->aligned;
        swap_rows(map->partner, row, id, last);
        move_row(map, row, last);
        row = last;
    }
    move_row(map, row, --map->count);
}
