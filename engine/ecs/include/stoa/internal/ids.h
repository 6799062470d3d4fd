// The id allocator. An id is a generation, a lane and a slot in that lane. Each system spawns from
// a lane of its own, so its ids do not depend on when other threads spawn.
#pragma once

#include <stoa/linkage.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

// From the low end, an id holds the slot, the low part of the lane, the generation and the rest of
// the lane. The first saves had only the low part.
enum {
    STOA__SLOT_BITS = 24,
    STOA__LOW_LANE_BITS = 10,
    STOA__GENERATION_BITS = 27,
    STOA__LOW_LANES = 1 << STOA__LOW_LANE_BITS,
    STOA__LANES = 8 * STOA__LOW_LANES,
    STOA__WORLD_LANE = 0, // For spawning outside systems.
};

typedef struct stoa__record {
    uint32_t generation; // Odd while the slot's entity is alive.
    union {
        uint32_t group;     // If alive.
        uint32_t next_free; // If dead: the next dead slot plus one; 0 ends the list.
    };
    uint32_t place; // In its group: the rows of the pages count first, and then the tail's.
} stoa__record;

typedef struct stoa__lane {
    stoa__record *records;
    uint32_t count, capacity;
    // During a tick, only these two change, and only the lane's system touches them.
    uint32_t first_free; // Plus one, as next_free.
    uint32_t reserved;   // Slots handed out, of which `count` have records yet.
} stoa__lane;

typedef struct stoa__ids {
    stoa__lane *lanes;
    uint32_t lane_count;
    size_t alive;
} stoa__ids;

void stoa__ids_release(stoa__ids *ids);
bool stoa__lane_reserve(stoa__lane *lane, uint32_t count);

// Makes the lane exist, and returns it; or NULL if there is no memory. Other lanes may move.
stoa__lane *stoa__ids_open_lane(stoa__ids *ids, uint32_t number);

static inline stoa_entity stoa__id(uint32_t generation, uint32_t lane, uint32_t slot) {
    uint64_t top = (uint64_t)(lane / STOA__LOW_LANES) << STOA__GENERATION_BITS | generation;
    return (stoa_entity){(top * STOA__LOW_LANES | lane % STOA__LOW_LANES) << STOA__SLOT_BITS |
                         slot};
}

static inline uint32_t stoa__slot_of(stoa_entity id) {
    return id.bits & ((1u << STOA__SLOT_BITS) - 1);
}

static inline uint32_t stoa__lane_of(stoa_entity id) {
    uint32_t high =
        (uint32_t)(id.bits >> (STOA__SLOT_BITS + STOA__LOW_LANE_BITS + STOA__GENERATION_BITS));
    return high * STOA__LOW_LANES | (uint32_t)(id.bits >> STOA__SLOT_BITS) % STOA__LOW_LANES;
}

static inline uint32_t stoa__generation_of(stoa_entity id) {
    return (uint32_t)(id.bits >> (STOA__SLOT_BITS + STOA__LOW_LANE_BITS)) %
           (1U << STOA__GENERATION_BITS);
}

static inline stoa__record *stoa__record_of(const stoa__ids *ids, stoa_entity living) {
    return &ids->lanes[stoa__lane_of(living)].records[stoa__slot_of(living)];
}

// NULL unless the entity is alive.
static inline stoa__record *stoa__ids_find(const stoa__ids *ids, stoa_entity id) {
    uint32_t lane = stoa__lane_of(id), generation = stoa__generation_of(id);
    if (lane >= ids->lane_count || stoa__slot_of(id) >= ids->lanes[lane].count) return NULL;
    stoa__record *record = stoa__record_of(ids, id);
    return generation % 2 && record->generation == generation ? record : NULL;
}

// Picks an id, which is not alive yet. Returns {0} if the lane is full.
static inline stoa_entity stoa__ids_pick(stoa__ids *ids, uint32_t lane_number) {
    stoa__lane *lane = &ids->lanes[lane_number];
    if (lane->first_free) {
        uint32_t slot = lane->first_free - 1;
        lane->first_free = lane->records[slot].next_free;
        return stoa__id(lane->records[slot].generation + 1, lane_number, slot);
    }
    if (lane->reserved == STOA_MAX_ENTITIES) return (stoa_entity){0};
    return stoa__id(1, lane_number, lane->reserved++);
}

// Brings a lane's picked ids to life, in the order picked. Returns false if there is no memory.
static inline bool stoa__ids_commit(stoa__ids *ids, stoa_entity id) {
    stoa__lane *lane = &ids->lanes[stoa__lane_of(id)];
    uint32_t slot = stoa__slot_of(id);
    if (slot >= lane->count) {
        // A slot is skipped only after memory has run out.
        if (slot > lane->count) return false;
        if (slot == lane->capacity && !stoa__lane_reserve(lane, slot + 1)) return false;
        lane->count++;
    }
    lane->records[slot] =
        (stoa__record){.generation = stoa__generation_of(id), .group = 0, .place = 0};
    ids->alive++;
    return true;
}

static inline void stoa__ids_retire(stoa__ids *ids, stoa_entity living) {
    stoa__lane *lane = &ids->lanes[stoa__lane_of(living)];
    uint32_t slot = stoa__slot_of(living);
    uint32_t generation = (stoa__generation_of(living) + 1) % (1u << STOA__GENERATION_BITS);
    lane->records[slot] =
        (stoa__record){.generation = generation, .next_free = lane->first_free, .place = 0};
    lane->first_free = slot + 1;
    ids->alive--;
}

STOA_END_DECLS
