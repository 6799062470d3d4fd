// Where a shot lands. It gives the same bits everywhere, and any thread may ask.
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// Portals that one trace passes. It hits the next one as it would a wall.
#define STOA_TRACE_MAX_PORTALS 64

typedef enum stoa_hit_kind {
    STOA_HIT_NOTHING, // It went the whole way.
    STOA_HIT_WALL,    // A solid wall, a mirror, or the wall above or below an opening.
    STOA_HIT_FLOOR,
    STOA_HIT_CEILING,
} stoa_hit_kind;

typedef struct stoa_hit {
    stoa_hit_kind kind;
    stoa_place place; // Where it ended.
    uint32_t wall;    // The wall that it hit, or STOA_NONE.
    double share;     // Of the way, from 0 to 1.
    float turn;       // Degrees that portals turned it, from -180 to 180.
} stoa_hit;

// Follows a straight line of the length and direction of `way` from a place in the level, through
// openings, bars and portals, to the first surface.
stoa_hit stoa_trace(stoa_space space, stoa_place from, stoa_vec3 way);

STOA_END_DECLS
