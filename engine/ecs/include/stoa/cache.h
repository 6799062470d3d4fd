// A cache is memory that a world keeps from tick to tick, for something that can be worked out from
// its components, such as the broad phase. It is not state: nothing saves it, and nothing tells it
// of a change. So its answers must be those that a new one would give.
#pragma once

#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Its address names the cache, so it is static.
typedef struct stoa_cache_desc {
    size_t size; // It starts as this many zeros.
    // Checks it against the components and mends it, or returns false for want of memory. Systems
    // that only read those may run at once. They take turns to update it, and unless something has
    // changed, that must write nothing that they read.
    bool (*update)(void *cache, stoa_tick *tick);
    void (*release)(void *cache); // Frees what it points to. May be NULL.
} stoa_cache_desc;

// Returns the cache, up to date. For want of memory, it fails the tick and returns NULL. Call it
// before a parallel call, and not within one. A presentation system has its own, since it reads a
// snapshot while the simulation goes on.
void *stoa_tick_cache(stoa_tick *tick, const stoa_cache_desc *desc);

STOA_END_DECLS
