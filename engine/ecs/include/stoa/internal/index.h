// A hash table from id to row, beside a map's dense ids. It has two forms:
//
// - Direct, while the ids come from one lane and are not too sparse. An id's slot is then a perfect
//   hash, and a look-up is one load.
// - Mixed, for any other ids: Robin Hood probing on a full mix of the id.
//
// The form never shows in the order of rows, so it is not state.
#pragma once

#include <stoa/internal/ids.h>

#define STOA__NO_ROW UINT32_MAX

// An entry is 0 if empty. Otherwise its low 24 bits are a row and its high 8 are a tag: if direct,
// the id's generation, and if mixed, the count of probes that reach it.
#define STOA__TAG_UNIT STOA_MAX_ENTITIES
#define STOA__TOP_TAG 255u // Stands for all later generations too.

typedef struct stoa__index {
    uint32_t *entries;
    uint32_t mask; // One less than the number of entries, a power of two.
    uint32_t salt; // 0 if direct.
    // If direct, an id has an entry here when its `fixed_bits` equal `pattern`.
    uint64_t fixed_bits, pattern;
} stoa__index;

bool stoa__index_init(stoa__index *index);
void stoa__index_clear(stoa__index *index);
bool stoa__index_copy(stoa__index *to, const stoa__index *from);

// Enters ids[row], when the rows before it are in. On failure, the index is unchanged.
bool stoa__index_add(stoa__index *index, const stoa_entity *ids, uint32_t row);

uint32_t stoa__mixed_find(const stoa__index *index, const stoa_entity *ids, stoa_entity id);

// The entry of an id that has that row.
uint32_t stoa__mixed_place(const stoa__index *index, stoa_entity id, uint32_t row);
void stoa__mixed_remove(stoa__index *index, uint32_t place);

static inline void stoa__mixed_set(stoa__index *index, uint32_t place, uint32_t row) {
    index->entries[place] = index->entries[place] / STOA__TAG_UNIT * STOA__TAG_UNIT | row;
}

static inline uint32_t stoa__direct_entry(stoa_entity id, uint32_t row) {
    uint32_t generation = stoa__generation_of(id);
    return (generation < STOA__TOP_TAG ? generation : STOA__TOP_TAG) * STOA__TAG_UNIT | row;
}

// True if the index is direct and has an entry for the id, empty or not.
static inline bool stoa__index_covers(const stoa__index *index, stoa_entity id) {
    return (id.bits & index->fixed_bits) == index->pattern;
}

// The usual look-up, which touches no dense id. False means only that it could not tell.
static inline bool stoa__index_glance(const stoa__index *index, stoa_entity id, uint32_t *row) {
    uint32_t generation = stoa__generation_of(id);
    if (!stoa__index_covers(index, id) || generation >= STOA__TOP_TAG) return false;
    *row = index->entries[stoa__slot_of(id)] - generation * STOA__TAG_UNIT;
    return *row < STOA__TAG_UNIT;
}

static inline uint32_t stoa__index_find(const stoa__index *index, const stoa_entity *ids,
                                        stoa_entity id) {
    if (!stoa__index_covers(index, id))
        return index->salt ? stoa__mixed_find(index, ids, id) : STOA__NO_ROW;
    uint32_t row = index->entries[stoa__slot_of(id)] - stoa__direct_entry(id, 0);
    if (row >= STOA__TAG_UNIT) return STOA__NO_ROW;
    bool certain = stoa__generation_of(id) < STOA__TOP_TAG;
    return certain || stoa_same_entity(ids[row], id) ? row : STOA__NO_ROW;
}

static inline void stoa__direct_set(stoa__index *index, stoa_entity id, uint32_t row) {
    index->entries[stoa__slot_of(id)] = stoa__direct_entry(id, row);
}

// No other id may have the new row.
static inline void stoa__index_move(stoa__index *index, stoa_entity id, uint32_t from,
                                    uint32_t to) {
    if (index->salt)
        stoa__mixed_set(index, stoa__mixed_place(index, id, from), to);
    else
        stoa__direct_set(index, id, to);
}

static inline void stoa__index_remove(stoa__index *index, stoa_entity id, uint32_t row) {
    if (index->salt)
        stoa__mixed_remove(index, stoa__mixed_place(index, id, row));
    else
        index->entries[stoa__slot_of(id)] = 0;
}
