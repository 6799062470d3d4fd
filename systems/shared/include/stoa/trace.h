// Where a shot lands. It gives the same bits everywhere, and any thread may ask.
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// Portals that one trace passes. It hits the next one as it would a wall.
#define STOA_TRACE_MAX_PORTALS 64

typedef enum stoa_hit_kind {
    STOA_HIT_NOTHING, // It went the whole way.
    STOA_HIT_WALL,    // A solid wall, a mirror, the wall around an opening, or a slab's side.
    STOA_HIT_FLOOR,   // Or the top of a slab.
    STOA_HIT_CEILING, // Or the underside of one.
    STOA_HIT_BARRIER, // A solid sprite that blocks shots.
} stoa_hit_kind;

typedef struct stoa_hit {
    stoa_hit_kind kind;
    stoa_place place; // Where it ended.
    uint32_t wall;    // The wall that it hit, or STOA_NONE.
    double share;     // Of the way, from 0 to 1.
    float turn;       // Degrees that portals turned it, from -180 to 180.
    uint32_t slab;    // The slab that it hit, or STOA_NONE.
} stoa_hit;

// Follows a straight line of the length and direction of `way` from a place in the level, through
// openings, bars and portals, to the first surface or opening that blocks hitscans.
stoa_hit stoa_trace(stoa_space space, stoa_place from, stoa_vec3 way);

// The same for a projectile, which other openings block.
stoa_hit stoa_trace_projectile(stoa_space space, stoa_place from, stoa_vec3 way);

// The same through barriers and every opening, and through slabs that have any of the `ignored`
// stoa_slab_flags. For stoa_trace, that is STOA_SLAB_SHOOT_THROUGH.
stoa_hit stoa_trace_ignoring(stoa_space space, stoa_place from, stoa_vec3 way, uint32_t ignored);

// The same as an eye sees.
stoa_hit stoa_trace_sight(stoa_space space, stoa_place from, stoa_vec3 way);

STOA_END_DECLS
