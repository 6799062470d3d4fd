// Barriers: the solid shapes of sprites, such as a fence or a bridge of planks. Sight, sound and
// light pass them.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// The most barriers in a level, counting each once for every sector that it reaches into.
#define STOA_MAX_BARRIER_PLACES 4000000

// An upright box. A fence has no width, and a deck has no height. Bodies stand on it and pass under
// it.
typedef struct stoa_barrier {
    stoa_vec2 centre;
    stoa_vec2 axis; // The unit vector along its length.
    float half_length, half_width;
    float bottom, top;
    uint32_t sector; // One that it is in, which tells overlaps apart.
    uint32_t group;  // The wall group, from 1, that carries it along with that sector; or 0.
    bool blocks_bodies, blocks_shots;
} stoa_barrier;

// The last step in making a level: call it at most once, before anything else has the level. Copies
// the list. On failure, fills err and leaves the level without any.
bool stoa_level_add_barriers(stoa_level *level, const stoa_barrier *barriers, uint32_t count,
                             stoa_error *err);

// At rest, or NULL if there are none. `count` may be NULL.
const stoa_barrier *stoa_level_barriers(const stoa_level *level, uint32_t *count);

// One of them as it is now.
stoa_barrier stoa_space_barrier(stoa_space space, uint32_t index);

// The indices of those that may reach into a sector, in order.
const uint32_t *stoa_sector_barriers(const stoa_level *level, uint32_t sector, uint32_t *count);

// From 0 to 3, anticlockwise: as with a pillar's walls, the outside is on the right.
stoa_vec2 stoa_barrier_corner(const stoa_barrier *barrier, uint32_t corner);

// Map units from a point of the plan to the nearest of the barrier: 0 over or under it.
double stoa_barrier_distance(const stoa_barrier *barrier, double x, double y);

STOA_END_DECLS
