// Finds a parent's children, so that they can be destroyed with it. A `.parent` field is written
// like any other, so this is only a cache: it is made afresh once one may have been written, and
// each entry is checked when it is used. It is not state.
#pragma once

#include "buffer.h"

#include <stoa/entities.h>

#include <stdatomic.h>

typedef struct stoa__relations {
    struct stoa__link *links;
    uint32_t count, capacity;
    uint32_t
        *buckets;     // As many as the capacity: a link's number plus one, by a hash of its parent.
    uint32_t checked; // The links before this had a living parent at the last merge point.
    atomic_bool is_stale;
    stoa__buffer doomed; // Of stoa_entity.
} stoa__relations;

void stoa__relations_release(stoa__relations *relations);

static inline void stoa__relations_expire(stoa__relations *relations) {
    atomic_store_explicit(&relations->is_stale, true, memory_order_relaxed);
}

// Call it when a value has been added to a map that has parents.
void stoa__relations_note(stoa_world *world, const stoa__map *map, stoa_entity child);

// Both return false if there is no memory. The second destroys those whose parent is not alive.
bool stoa__destroy_with_children(stoa_world *world, stoa_entity entity);
bool stoa__destroy_orphans(stoa_world *world);
