#include <stoa/internal/map.h>

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_ROWS = 4
};

bool stoa__map_init(stoa__map *map, const stoa_type *type) {
    *map = (stoa__map){.type = type, .value_size = type->size};
    return stoa__index_init(&map->index) && stoa__map_reserve(map, 1);
}

void stoa__map_release(stoa__map *map) {
    free(map->values);
    free(map->ids);
    free(map->index.entries);
}

void stoa__map_clear(stoa__map *map) {
    stoa__index_clear(&map->index);
    map->count = map->settled = map->old_events = 0;
    map->changed = true;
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

bool stoa__map_copy(stoa__map *to, const stoa__map *from) {
    if (!stoa__map_reserve(to, from->count) || !stoa__index_copy(&to->index, &from->index))
        return false;
    memcpy(to->values, from->values, (size_t)from->count * from->value_size);
    memcpy(to->ids, from->ids, from->count * sizeof *from->ids);
    to->count = from->count;
    to->settled = from->settled;
    to->changed = from->changed;
    return true;
}

// Returns where the value is afterwards, as it may be one of the map's own; NULL on failure.
static const void *make_room(stoa__map *map, const void *value) {
    uintptr_t offset = (uintptr_t)value - (uintptr_t)map->values;
    if (!stoa__map_reserve(map, (size_t)map->count + 1)) return NULL;
    return offset < (size_t)map->count * map->value_size ? map->values + offset : value;
}

bool stoa__map_append(stoa__map *map, const void *value) {
    if (map->count == map->capacity && !(value = make_room(map, value))) return false;
    memcpy(stoa__map_value(map, map->count++), value, map->value_size);
    return true;
}

bool stoa__map_adopt(stoa__map *map, stoa_entity id) {
    map->ids[map->count] = id;
    if (!stoa__index_add(&map->index, map->ids, map->count)) return false;
    map->count++;
    map->changed = true;
    return true;
}

bool stoa__map_put(stoa__map *map, stoa_entity id, const void *value) {
    uint32_t row = stoa__map_find(map, id);
    if (row == STOA__NO_ROW) {
        row = map->count;
        if (row == map->capacity && !(value = make_room(map, value))) return false;
        if (!stoa__map_adopt(map, id)) return false;
    }
    memmove(stoa__map_value(map, row), value, map->value_size);
    return true;
}

void stoa__map_remove(stoa__map *map, stoa_entity id) {
    uint32_t row = stoa__map_find(map, id);
    if (row == STOA__NO_ROW) return;
    stoa__index_remove(&map->index, map->ids, row, map->count - 1);
    stoa__map_close_gap(map, row, map->value_size);
}

static inline void swap_bytes(unsigned char *a, unsigned char *b, size_t size) {
    uint64_t held;
    memcpy(&held, a, size);
    memcpy(a, b, size);
    memcpy(b, &held, size);
}

static void swap_values(unsigned char *a, unsigned char *b, uint32_t size) {
    uint32_t at = 0;
    for (; at + 8 <= size; at += 8) swap_bytes(a + at, b + at, 8);
    for (; at + 4 <= size; at += 4) swap_bytes(a + at, b + at, 4);
    for (; at < size; at++) swap_bytes(a + at, b + at, 1);
}

static void swap_rows(stoa__map *map, uint32_t a, uint32_t b) {
    stoa__index_swap(&map->index, map->ids, a, b);
    stoa_entity held = map->ids[a];
    map->ids[a] = map->ids[b];
    map->ids[b] = held;
    swap_values(stoa__map_value(map, a), stoa__map_value(map, b), map->value_size);
}

static uint32_t first_difference(const stoa__map *a, const stoa__map *b, uint32_t row) {
    uint32_t end = a->count < b->count ? a->count : b->count;
    while (row < end && a->ids[row].bits == b->ids[row].bits) row++;
    return row;
}

void stoa__map_align(stoa__map *follower) {
    if (stoa__map_is_aligned(follower)) return;
    stoa__map *leader = follower->partner;
    uint32_t row = stoa__map_aligned_rows(follower);
    // The follower's rows from `end` on hold entities that the leader lacks.
    for (uint32_t end = follower->count; (row = first_difference(follower, leader, row)) < end;) {
        uint32_t leaders_row = stoa__map_find(leader, follower->ids[row]);
        if (leaders_row != STOA__NO_ROW)
            swap_rows(leader, row, leaders_row);
        else if (stoa__map_find(leader, follower->ids[--end]) != STOA__NO_ROW)
            swap_rows(follower, row, end);
    }
    follower->settled = leader->settled = row;
    follower->changed = leader->changed = false;
}
