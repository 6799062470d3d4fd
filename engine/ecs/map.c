#include "buffer.h"
#include "copy.h"

#include <stoa/array.h>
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
    stoa__index_release(&map->index);
    free(map->pages);
    free(map->tails);
}

void stoa__map_clear(stoa__map *map) {
    stoa__index_clear(&map->index);
    map->count = map->page_count = map->tail_count = map->old_events = 0;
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

bool stoa__map_copy(stoa__map *to, const stoa__map *from, stoa__copies *later) {
    if (!stoa__map_reserve(to, from->count) ||
        !stoa__reserve(&to->pages, &to->page_capacity, from->page_count, sizeof *to->pages) ||
        !stoa__reserve(&to->tails, &to->tail_capacity, from->tail_count, sizeof *to->tails) ||
        !stoa__index_copy(&to->index, &from->index, later))
        return false;
    stoa__copy_later(later, to->values, from->values, (size_t)from->count * from->value_size);
    stoa__copy_later(later, to->ids, from->ids, from->count * sizeof *from->ids);
    to->count = from->count;
    to->bit = from->bit;
    for (to->page_count = 0; to->page_count < from->page_count; to->page_count++)
        to->pages[to->page_count] = from->pages[to->page_count];
    for (to->tail_count = 0; to->tail_count < from->tail_count; to->tail_count++)
        to->tails[to->tail_count] = from->tails[to->tail_count];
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
    return true;
}

static inline void swap_bytes(unsigned char *a, unsigned char *b, size_t size) {
    uint64_t held;
    memcpy(&held, a, size);
    memcpy(a, b, size);
    memcpy(b, &held, size);
}

static void swap_values(unsigned char *a, unsigned char *b, size_t size) {
    size_t at = 0;
    for (; at + 8 <= size; at += 8) swap_bytes(a + at, b + at, 8);
    for (; at + 4 <= size; at += 4) swap_bytes(a + at, b + at, 4);
    for (; at < size; at++) swap_bytes(a + at, b + at, 1);
}

void stoa__map_swap(stoa__map *map, uint32_t a, uint32_t b, uint32_t count) {
    swap_values(stoa__map_value(map, a), stoa__map_value(map, b), (size_t)count * map->value_size);
    stoa__index index = map->index;
    for (stoa_entity *ids = map->ids; count--; a++, b++) {
        stoa_entity first = ids[a], second = ids[b];
        if (index.salt) {
            uint32_t place = stoa__mixed_place(&index, first, a);
            stoa__index_move(&index, second, b, a);
            stoa__mixed_set(&index, place, b);
        } else {
            stoa__direct_set(&index, first, b);
            stoa__direct_set(&index, second, a);
        }
        ids[a] = second;
        ids[b] = first;
    }
}
