#pragma once

#include "sampling.h"

#include <stoa/space.h>

// Asserts what level.h promises of walls: closed loops, and twins that match.
void expect_sound_walls(const stoa_level *level);

// A seeded point inside the level, which is not empty.
stoa_place random_place(const stoa_level *level, test_random *random);

// How many of `count` seeded rays end at neither a solid wall nor a link.
int count_leaks(const stoa_level *level, test_random *random, int count);
