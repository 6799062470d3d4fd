#include <stoa/internal/index.h>

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_ENTRIES = 16,
    // A direct index may have this many entries, or this many for each row if that is more.
    FREE_ENTRIES = 1024,
    MOST_ENTRIES_A_ROW = 8,
};

static size_t bytes_of(uint32_t mask) {
    return ((size_t)mask + 1) * sizeof(uint32_t);
}

// Any new entries are uninitialised.
static bool resize(stoa__index *index, uint32_t mask) {
    if (mask == index->mask) return true;
    uint32_t *entries = realloc(index->entries, bytes_of(mask));
    if (!entries) return false;
    index->entries = entries;
    index->mask = mask;
    return true;
}

// The pattern has an odd generation, as a living id does, so no tag that is sought is 0.
static void make_direct(stoa__index *index, uint32_t lane) {
    index->salt = 0;
    index->fixed_bits = stoa__id(1, STOA__LANES - 1, (STOA_MAX_ENTITIES - 1) & ~index->mask).bits;
    index->pattern = stoa__id(1, lane, 0).bits;
}

bool stoa__index_init(stoa__index *index) {
    *index = (stoa__index){0};
    if (!resize(index, FEWEST_ENTRIES - 1)) return false;
    stoa__index_clear(index);
    return true;
}

void stoa__index_clear(stoa__index *index) {
    memset(index->entries, 0, bytes_of(index->mask));
    make_direct(index, STOA__WORLD_LANE);
}

bool stoa__index_copy(stoa__index *to, const stoa__index *from) {
    if (!resize(to, from->mask)) return false;
    uint32_t *entries = memcpy(to->entries, from->entries, bytes_of(from->mask));
    *to = *from;
    to->entries = entries;
    return true;
}

static uint32_t home_of(const stoa__index *index, stoa_entity id) {
    uint64_t bits = (id.bits ^ id.bits >> 32 ^ index->salt) * 0x9e3779b97f4a7c15u;
    return (uint32_t)((bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u >> 32) & index->mask;
}

uint32_t stoa__mixed_find(const stoa__index *index, const stoa_entity *ids, stoa_entity id) {
    uint32_t at = home_of(index, id);
    for (uint32_t tag = STOA__TAG_UNIT; index->entries[at] >= tag; tag += STOA__TAG_UNIT) {
        uint32_t row = index->entries[at] - tag;
        if (row < STOA__TAG_UNIT && stoa_same_entity(ids[row], id)) return row;
        at = (at + 1) & index->mask;
    }
    return STOA__NO_ROW;
}

uint32_t stoa__mixed_place(const stoa__index *index, stoa_entity id, uint32_t row) {
    uint32_t at = home_of(index, id);
    while (index->entries[at] % STOA__TAG_UNIT != row) at = (at + 1) & index->mask;
    return at;
}

// The entries after the gap each come a step nearer their homes.
void stoa__mixed_remove(stoa__index *index, uint32_t place) {
    uint32_t *entries = index->entries;
    for (uint32_t next; entries[next = (place + 1) & index->mask] >= 2 * STOA__TAG_UNIT;
         place = next)
        entries[place] = entries[next] - STOA__TAG_UNIT;
    entries[place] = 0;
}

// Whichever entry is further from its home keeps the place. False means that a tag overflowed,
// which takes a freak salt, and that the index is spoilt.
static bool mix_in(stoa__index *index, stoa_entity id, uint32_t row) {
    uint32_t at = home_of(index, id), entry = STOA__TAG_UNIT | row;
    for (; index->entries[at]; at = (at + 1) & index->mask) {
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
    index->fixed_bits = 0; // Covers no id.
    index->pattern = 1;
    for (uint32_t row = 0; row < count;) {
        index->salt++;
        memset(index->entries, 0, bytes_of(index->mask));
        for (row = 0; row < count && mix_in(index, ids[row], row);) row++;
    }
}

static uint32_t mask_over(uint32_t highest) {
    uint32_t mask = FEWEST_ENTRIES - 1;
    while (mask < highest) mask = 2 * mask + 1;
    return mask;
}

static bool dense_enough(uint32_t mask, uint32_t count) {
    return mask < FREE_ENTRIES || mask < count * MOST_ENTRIES_A_ROW;
}

// A mixed index is at most half full: probing further costs mispredicted branches.
static uint32_t entries_to_mix(uint32_t count) {
    return 2 * count;
}

// Picks the form afresh. Living ids of one lane never share a slot.
static bool rebuild(stoa__index *index, const stoa_entity *ids, uint32_t count) {
    uint32_t lane = stoa__lane_of(ids[0]), slot_bits = 0, row = 0;
    for (; row < count && stoa__lane_of(ids[row]) == lane; row++)
        slot_bits |= stoa__slot_of(ids[row]);
    bool direct = row == count && dense_enough(mask_over(slot_bits), count);
    if (!resize(index, mask_over(direct ? slot_bits : entries_to_mix(count)))) return false;
    if (!direct) {
        fill_mixed(index, ids, count);
        return true;
    }
    memset(index->entries, 0, bytes_of(index->mask));
    make_direct(index, lane);
    for (row = 0; row < count; row++) stoa__direct_set(index, ids[row], row);
    return true;
}

// A direct index grows with no entry moved.
static bool extend(stoa__index *index, stoa_entity id) {
    uint32_t old_mask = index->mask;
    if (!resize(index, mask_over(stoa__slot_of(id)))) return false;
    memset(index->entries + old_mask + 1, 0, bytes_of(index->mask) - bytes_of(old_mask));
    make_direct(index, stoa__lane_of(id));
    return true;
}

bool stoa__index_add(stoa__index *index, const stoa_entity *ids, uint32_t row) {
    stoa_entity id = ids[row];
    if (index->salt) {
        if (entries_to_mix(row + 1) > index->mask) return rebuild(index, ids, row + 1);
        if (!mix_in(index, id, row)) fill_mixed(index, ids, row + 1);
        return true;
    }
    if (!stoa__index_covers(index, id)) {
        bool same_lane = stoa__lane_of(id) == stoa__lane_of((stoa_entity){index->pattern});
        if (!same_lane || !dense_enough(mask_over(stoa__slot_of(id)), row + 1))
            return rebuild(index, ids, row + 1);
        if (!extend(index, id)) return false;
    }
    stoa__direct_set(index, id, row);
    return true;
}
