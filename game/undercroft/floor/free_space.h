// Finds places to stand things in a floor that has been built.
#pragma once

#include "floor/layout.h"

typedef struct footprint {
    stoa_vec2 at;
    float radius, height;
} footprint;

typedef struct free_space {
    const stoa_map *map;
    bool *usable; // By sector: a player can walk there from a door, and it is safe and still.
    footprint *taken;
    uint32_t taken_count, taken_capacity;
} free_space;

bool free_space_find(generator *gen, const floor_layout *layout, const stoa_map *map,
                     free_space *out);

// Takes the place if it is level, usable and clear of walls and things.
bool free_space_claim(free_space *floor, footprint wanted);

bool free_space_is_near_a_portal(const free_space *floor, stoa_vec2 at, float distance);
