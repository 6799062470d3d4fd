// The values of one type: dense values, dense ids, and an index from id to row. Singletons, events
// and input use the dense arrays alone. groups.h says how a component's rows are ordered.
#pragma once

#include <stoa/internal/index.h>
#include <stoa/linkage.h>

#include <string.h>

STOA_BEGIN_DECLS

enum {
    STOA__PAGE_ROWS = 128
};

// Rows of one group, in the order that they have in each of its maps.
typedef struct stoa__row_page {
    uint64_t types;         // The group's, as stoa__map.bit.
    uint32_t group, number; // The number counts the group's pages.
} stoa__row_page;

// Whether the page before it in its map is the one before it in its group.
static inline bool stoa__page_follows(const stoa__row_page *page) {
    return page->group == page[-1].group && page->number == page[-1].number + 1;
}

// The same as a page for the rest of a group, which fills no page.
typedef struct stoa__tail {
    uint64_t types;
    uint32_t group, end; // It begins where the one before it ends.
} stoa__tail;

typedef struct stoa__map {
    const stoa_type *type;
    unsigned char *values;
    stoa__index index;
    union {
        stoa_entity *ids;
        uint64_t *senders; // Of events: the sending system's position.
    };
    uint32_t value_size;
    uint32_t count, capacity;
    bool has_parents; // A field of it is `.parent`, at parent_offset.
    bool holds_lists; // Or stoa_strings.
    bool is_unsorted; // Its tails are due to be laid out again.
    uint16_t number;  // Its place in the world's list.
    uint64_t key;     // A hash of its name.
    uint64_t bit;     // One that it shares with few other maps.

    stoa__row_page *pages;
    stoa__tail *tails;
    uint32_t page_count, page_capacity, tail_count, tail_capacity;

    uint32_t parent_offset;
    uint32_t old_events; // Those sent before the running tick.
} stoa__map;

bool stoa__map_init(stoa__map *map, const stoa_type *type);
void stoa__map_release(stoa__map *map);
void stoa__map_clear(stoa__map *map);

// Makes room in the dense arrays for count rows in all.
bool stoa__map_reserve(stoa__map *map, size_t count);

// Adds a row that the index does not know, with its id left to the caller.
bool stoa__map_append(stoa__map *map, const void *value);

// Takes in the row after the last, whose value is already in place, for an id that has none.
bool stoa__map_adopt(stoa__map *map, stoa_entity id);

// Exchanges two runs of rows that do not overlap.
void stoa__map_swap(stoa__map *map, uint32_t a, uint32_t b, uint32_t count);

static inline void *stoa__map_value(const stoa__map *map, uint32_t row) {
    return map->values + (size_t)row * map->value_size;
}

static inline uint32_t stoa__map_find(const stoa__map *map, stoa_entity id) {
    return stoa__index_find(&map->index, map->ids, id);
}

static inline void stoa__copy_word(void *to, const void *from, size_t word) {
    uint32_t bits;
    memcpy(&bits, (const char *)from + word * sizeof bits, sizeof bits);
    __asm__("" : "+r"(bits)); // Keeps the compiler from joining it to the next.
    memcpy((char *)to + word * sizeof bits, &bits, sizeof bits);
}

// A small value has often just been written field by field. A load that spans two of those stores
// would wait for every store before them, cache misses included, so it goes a word at a time.
static inline void stoa__copy_value(void *to, const void *from, size_t size) {
    if (size == 1) {
        memmove(to, from, 1);
    } else if (size % 4 || size > 16) {
        memmove(to, from, size);
    } else {
        stoa__copy_word(to, from, 0);
        if (size > 4) stoa__copy_word(to, from, 1);
        if (size > 8) stoa__copy_word(to, from, 2);
        if (size > 12) stoa__copy_word(to, from, 3);
    }
}

// Adds a row for an id that has none. The value may be one of the map's own.
static inline bool stoa__map_add(stoa__map *map, stoa_entity id, const void *value) {
    uint32_t row = map->count;
    if (row == map->capacity || !stoa__index_covers(&map->index, id)) {
        if (!stoa__map_append(map, value)) return false;
        map->count = row;
        return stoa__map_adopt(map, id);
    }
    stoa__direct_set(&map->index, id, row);
    map->count = row + 1;
    map->ids[row] = id;
    stoa__copy_value(stoa__map_value(map, row), value, map->value_size);
    return true;
}

// Into a row that the index has let go of.
static inline void stoa__map_move(stoa__map *map, uint32_t from, uint32_t to) {
    stoa_entity id = map->ids[from];
    stoa__index_move(&map->index, id, from, to);
    map->ids[to] = id;
    stoa__copy_value(stoa__map_value(map, to), stoa__map_value(map, from), map->value_size);
}

// Moves the last row into one that the index has let go of.
static inline void stoa__map_close_gap(stoa__map *map, uint32_t row) {
    if (row != --map->count) stoa__map_move(map, map->count, row);
}

static inline void stoa__map_remove(stoa__map *map, stoa_entity id, uint32_t row) {
    stoa__index_remove(&map->index, id, row);
    stoa__map_close_gap(map, row);
}

STOA_END_DECLS
