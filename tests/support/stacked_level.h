// Seeded levels with rooms over rooms and walls that move. A ground floor of uneven cells has
// slabs across it, and a hole in its middle that opens into a cellar of other cells.
#pragma once

#include "sampling.h"

#include <stoa/arena.h>
#include <stoa/space.h>

typedef enum test_features {
    TEST_SLABS = 1 << 0,
    TEST_SLOPES = 1 << 1, // Of floors and slabs, which cut through each other.
    TEST_WATER = 1 << 2,  // And glass.
    TEST_CELLAR = 1 << 3,
    TEST_SHIFTED = 1 << 4, // The cellar lies elsewhere in the plan.
    TEST_MOVING = 1 << 5,  // A solid bar and a raft that roam, and a platform with a roof.
    TEST_SKY = 1 << 6,
    TEST_EVERY_FEATURE = (1 << 7) - 1,
} test_features;

// The level uses textures 1 and 2, of this many.
#define TEST_STACKED_TEXTURES 5

stoa_level *test_stacked_level(uint64_t seed, uint32_t features);

// The level with its wall groups and some of its slabs somewhere on their way.
stoa_space test_random_moment(const stoa_level *level, test_random *random, stoa_arena *arena);

// A point on a floor or a slab, with `headroom` above it.
stoa_place test_random_footing(stoa_space space, test_random *random, float headroom);
