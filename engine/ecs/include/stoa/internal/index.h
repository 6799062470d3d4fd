// A hash table from id to row, beside a map's dense ids. It has two forms:
//
// - Direct, while the ids are not too sparse. Each lane has a range of entries, in which an id's
//   slot is a perfect hash, so a look-up misses the cache once at most.
// - Mixed, for any other ids: Robin Hood probing on a full mix of the id.
//
// The form never shows in the order of rows, so it is not state.
#pragma once

#include <stoa/internal/ids.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA__NO_ROW UINT32_MAX

// An entry is 0 if empty. Otherwise its low 24 bits are a row and its high 8 are a tag: if direct,
// the id's generation, and if mixed, the count of probes that reach it.
#define STOA__TAG_UNIT STOA_MAX_ENTITIES
#define STOA__TOP_TAG 255u // Stands for all later generations too.

// The slots of one lane that have entries.
typedef struct stoa__range {
    uint64_t first; // An id with no generation.
    uint64_t count;
    uint32_t *entries;
} stoa__range;

typedef struct stoa__index {
    uint32_t range_mask;
    uint32_t salt;       // 0 if direct.
    stoa__range only;    // A copy of the first range, which saves a step if there is no other.
    stoa__range *ranges; // By the low bits of the lane. If mixed, there is one, and it is empty.
    uint32_t *entries;
    uint32_t size; // Entries. If mixed, a power of two.
} stoa__index;

bool stoa__index_init(stoa__index *index);
void stoa__index_release(stoa__index *index);
void stoa__index_clear(stoa__index *index);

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

static inline stoa__range stoa__range_of(const stoa__index *index, stoa_entity id) {
    if (__builtin_expect(!index->range_mask, 1)) return index->only;
    return index->ranges[id.bits >> STOA__SLOT_BITS & index->range_mask];
}

static inline uint64_t stoa__offset_in(stoa__range range, stoa_entity id) {
    return (id.bits & ~stoa__id((1U << STOA__GENERATION_BITS) - 1, 0, 0).bits) - range.first;
}

// True if the index is direct and has an entry for the id, empty or not.
static inline bool stoa__index_covers(const stoa__index *index, stoa_entity id) {
    stoa__range range = stoa__range_of(index, id);
    return stoa__offset_in(range, id) < range.count;
}

// For an id that it covers.
static inline uint32_t *stoa__direct_place(const stoa__index *index, stoa_entity id) {
    stoa__range range = stoa__range_of(index, id);
    return range.entries + stoa__offset_in(range, id);
}

// The usual look-up, which touches no dense id. False means that it could not tell. Otherwise *row
// is below STOA__TAG_UNIT if the id has one.
static inline bool stoa__index_glance(const stoa__index *index, stoa_entity id, uint32_t *row) {
    uint32_t generation = stoa__generation_of(id);
    stoa__range range = stoa__range_of(index, id);
    uint64_t offset = stoa__offset_in(range, id);
    *row = STOA__NO_ROW;
    if (offset >= range.count) return !index->salt;
    *row = range.entries[offset] - generation * STOA__TAG_UNIT;
    return generation - 1 < STOA__TOP_TAG - 1;
}

static inline uint32_t stoa__index_find(const stoa__index *index, const stoa_entity *ids,
                                        stoa_entity id) {
    if (!stoa__index_covers(index, id))
        return index->salt ? stoa__mixed_find(index, ids, id) : STOA__NO_ROW;
    uint32_t row = *stoa__direct_place(index, id) - stoa__direct_entry(id, 0);
    if (row >= STOA__TAG_UNIT || !stoa__generation_of(id)) return STOA__NO_ROW;
    bool certain = stoa__generation_of(id) < STOA__TOP_TAG;
    return certain || stoa_same_entity(ids[row], id) ? row : STOA__NO_ROW;
}

static inline void stoa__direct_set(stoa__index *index, stoa_entity id, uint32_t row) {
    *stoa__direct_place(index, id) = stoa__direct_entry(id, row);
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
        *stoa__direct_place(index, id) = 0;
}

STOA_END_DECLS
