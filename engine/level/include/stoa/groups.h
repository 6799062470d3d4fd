// Places among wall groups. The answers are the same bits on every machine, and any thread may ask.
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// The sector that holds a point which its own may have moved away from, by up to `reach`. That is
// its own, or one that the openings within reach lead to; otherwise STOA_NONE.
uint32_t stoa_sector_near(stoa_space space, stoa_place place, float reach);

// Where a place of the level at rest is now, if its sector's group carries it. `turn` receives the
// degrees that it has turned.
stoa_place stoa_carried_place(stoa_space space, stoa_place at_rest, float *turn);

// Map units that a group with `keeps_clear` stays from other lines.
#define STOA_LEAST_CLEARANCE 0.125f

typedef struct stoa_clearance {
    float distance;
    uint32_t wall; // The nearest, or STOA_NONE if none is nearer than `most`.
} stoa_clearance;

// How far a group's outline is from the other walls of the sector around it. Those that roam never
// count.
stoa_clearance stoa_group_clearance(stoa_space space, uint32_t group, float most,
                                    bool from_other_groups);

// Whether a wall is the front of its line, or a copy of that.
bool stoa_is_front_wall(const stoa_level *level, uint32_t wall);

STOA_END_DECLS
