// Finds places to stand things in a floor that has been built.
#pragma once

#include "floor/layout.h"

typedef struct footprint {
    stoa_vec2 at;
    float radius, height;
} footprint;

typedef struct ground {
    const stoa_map *map;
    bool *usable; // By sector: a player can walk there from a door, and it is safe and still.
    footprint *taken;
    uint32_t taken_count, taken_capacity;
} ground;

bool ground_survey(workshop *shop, const floor_layout *layout, const stoa_map *map, ground *out);

// Takes the place if it is level, usable and clear of walls and things.
bool ground_claim(ground *floor, footprint wanted);

bool ground_is_near_a_portal(const ground *floor, stoa_vec2 at, float distance);
