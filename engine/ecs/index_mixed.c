// The index as a Robin Hood table.
#include "index_forms.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_ENTRIES = 16,
    ENTRIES_A_ROW = 2, // At least: probing further costs mispredicted branches.
};

static uint32_t home_of(const stoa__index *index, stoa_entity id) {
    uint64_t bits = (id.bits ^ id.bits >> 32 ^ index->salt) * 0x9e3779b97f4a7c15u;
    return (uint32_t)((bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u >> 32) & (index->size - 1);
}

uint32_t stoa__mixed_find(const stoa__index *index, const stoa_entity *ids, stoa_entity id) {
    uint32_t at = home_of(index, id);
    for (uint32_t tag = STOA__TAG_UNIT; index->entries[at] >= tag; tag += STOA__TAG_UNIT) {
        uint32_t row = index->entries[at] - tag;
        if (row < STOA__TAG_UNIT && stoa_same_entity(ids[row], id)) return row;
        at = (at + 1) & (index->size - 1);
    }
    return STOA__NO_ROW;
}

uint32_t stoa__mixed_place(const stoa__index *index, stoa_entity id, uint32_t row) {
    uint32_t at = home_of(index, id);
    while (index->entries[at] % STOA__TAG_UNIT != row) at = (at + 1) & (index->size - 1);
    return at;
}

// The entries after the gap each come a step nearer their homes.
void stoa__mixed_remove(stoa__index *index, uint32_t place) {
    uint32_t *entries = index->entries;
    for (uint32_t next; entries[next = (place + 1) & (index->size - 1)] >= 2 * STOA__TAG_UNIT;
         place = next)
        entries[place] = entries[next] - STOA__TAG_UNIT;
    entries[place] = 0;
}

// Whichever entry is further from its home keeps the place. False means that a tag overflowed,
// which takes a freak salt, and that the index is spoilt.
static bool mix_in(stoa__index *index, stoa_entity id, uint32_t row) {
    uint32_t at = home_of(index, id), entry = STOA__TAG_UNIT | row;
    for (; index->entries[at]; at = (at + 1) & (index->size - 1)) {
        uint32_t resident = index->entries[at];
        if (resident < entry) {
            index->entries[at] = entry;
            entry = resident;
        }
        entry += STOA__TAG_UNIT;
        if (entry / STOA__TAG_UNIT == STOA__TOP_TAG) return false;
    }
    index->entries[at] = entry;
    return true;
}

static void fill_mixed(stoa__index *index, const stoa_entity *ids, uint32_t count) {
    for (uint32_t row = 0; row < count;) {
        index->salt++;
        memset(index->entries, 0, index->size * sizeof *index->entries);
        for (row = 0; row < count && mix_in(index, ids[row], row);) row++;
    }
}

bool stoa__mixed_rebuild(stoa__index *index, const stoa_entity *ids, uint32_t count) {
    uint32_t size = FEWEST_ENTRIES;
    while (size <= ENTRIES_A_ROW * count) size *= 2;
    uint32_t *entries = realloc(index->entries, size * sizeof *entries);
    if (!entries) return false;
    *index = (stoa__index){
        .salt = index->salt, .ranges = index->ranges, .entries = entries, .size = size};
    *index->ranges = (stoa__range){0};
    fill_mixed(index, ids, count);
    return true;
}

bool stoa__mixed_add(stoa__index *index, const stoa_entity *ids, uint32_t row) {
    if (ENTRIES_A_ROW * (row + 1) >= index->size) return false;
    if (!mix_in(index, ids[row], row)) fill_mixed(index, ids, row + 1);
    return true;
}
