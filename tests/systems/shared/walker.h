// A player's body, moved as the game moves it.
#pragma once

#include <stoa/movement.h>
#include <stoa/space.h>

#define TICK (1.0f / 35)

typedef struct walker {
    stoa_space space;
    stoa_body body;
    stoa_position position;
    stoa_velocity velocity;
    float turn;
    double travelled; // Map units.
} walker;

// Standing on the floor of a sector, or of the lowest-numbered one at a point.
walker walker_in(const stoa_level *level, uint32_t sector, float x, float y);
walker walker_at(const stoa_level *level, float x, float y);

void walk(walker *walker, stoa_input input, int ticks);
bool is_in_level(const walker *walker);

// Runs, turns and jumps at random. Returns the first tick that left the level or sank into a wall,
// or -1.
int wander(walker *walker, uint64_t seed, int ticks);
