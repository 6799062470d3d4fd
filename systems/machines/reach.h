// What a body's circle reaches over. Sectors may overlap in plan, so this spreads from the body's
// own through the openings that the circle touches.
#pragma once

#include "specials.h"

#include <stoa/movement.h>

typedef struct reach {
    uint32_t sectors[STOA_MAX_SECTORS_UNDER_BODY], sector_count; // Its own comes first.
} reach;

// The position is in the level.
void stoa__find_reach(stoa_space space, const stoa_position *position, float radius, reach *found);

// The same, visiting each opening that the circle touches.
void stoa__visit_reach(stoa_space space, const stoa_position *position, float radius, reach *found,
                       void (*visit)(void *context, uint32_t opening), void *context);

// The next wall of a sector that the circle touches. STOA_NONE begins the list and ends it.
uint32_t stoa__next_touched_wall(stoa_space space, uint32_t sector, stoa_vec3 at, float radius,
                                 uint32_t wall);

bool stoa__reaches(const reach *found, uint32_t sector);
