// What a body's circle reaches over. Sectors may overlap in plan, so this spreads from the body's
// own through the openings that the circle touches.
#pragma once

#include "machinery.h"

enum {
    MAX_REACHED = 64
};

typedef struct reach {
    uint32_t sectors[MAX_REACHED], sector_count; // Its own comes first.
    uint32_t walls[MAX_REACHED], wall_count;
} reach;

// The position is in the level.
void stoa__find_reach(const stoa_level *level, const stoa_position *position, float radius,
                      reach *found);

bool stoa__reaches(const reach *found, uint32_t sector);
