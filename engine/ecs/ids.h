// The id allocator. An id is a generation, a lane and a slot in that lane. Each system spawns from
// a lane of its own, so its ids do not depend on when other threads spawn.
#pragma once

#include <stoa/world.h>

enum {
    STOA__SLOT_BITS = 24,
    STOA__LANE_BITS = 10,
    STOA__GENERATION_BITS = 30,
    STOA__LANES = 1 << STOA__LANE_BITS,
    STOA__WORLD_LANE = 0, // For spawning outside systems.
};

typedef struct stoa__record {
    uint64_t components; // Bit n % 64 is set if the entity may be in map n.
    uint32_t generation; // Odd while the slot's entity is alive.
    uint32_t next_free;  // The next dead slot plus one; 0 ends the list.
} stoa__record;

typedef struct stoa__lane {
    stoa__record *records;
    uint32_t count, capacity;
    // During a tick, only these two change, and only the lane's system touches them.
    uint32_t first_free; // Plus one, as next_free.
    uint32_t reserved;   // Slots handed out, of which `count` have records yet.
} stoa__lane;

typedef struct stoa__ids {
    stoa__lane lanes[STOA__LANES];
    size_t alive;
} stoa__ids;

void stoa__ids_release(stoa__ids *ids);
bool stoa__lane_reserve(stoa__lane *lane, uint32_t count);

// Picks an id, which is not alive yet. Returns {0} if the lane is full.
stoa_entity stoa__ids_pick(stoa__ids *ids, uint32_t lane);

// Brings a lane's picked ids to life, in the order picked. Returns false if there is no memory.
bool stoa__ids_commit(stoa__ids *ids, stoa_entity id);

void stoa__ids_retire(stoa__ids *ids, stoa_entity living);

static inline stoa_entity stoa__id(uint32_t generation, uint32_t lane, uint32_t slot) {
    return (stoa_entity){((uint64_t)generation << STOA__LANE_BITS | lane) << STOA__SLOT_BITS |
                         slot};
}

static inline uint32_t stoa__slot_of(stoa_entity id) {
    return id.bits & ((1u << STOA__SLOT_BITS) - 1);
}

static inline uint32_t stoa__lane_of(stoa_entity id) {
    return id.bits >> STOA__SLOT_BITS & (STOA__LANES - 1);
}

static inline uint32_t stoa__generation_of(stoa_entity id) {
    return (uint32_t)(id.bits >> (STOA__SLOT_BITS + STOA__LANE_BITS));
}

// NULL unless the entity is alive.
static inline stoa__record *stoa__ids_find(const stoa__ids *ids, stoa_entity id) {
    const stoa__lane *lane = &ids->lanes[stoa__lane_of(id)];
    uint32_t slot = stoa__slot_of(id), generation = stoa__generation_of(id);
    if (slot >= lane->count || generation % 2 == 0) return NULL;
    return lane->records[slot].generation == generation ? &lane->records[slot] : NULL;
}
