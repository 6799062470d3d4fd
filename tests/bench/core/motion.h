// The two components that the benchmarks of the core use, and their clock.
#pragma once

#include "require.h"

#include <stoa/core.h>

#include <time.h>

typedef struct position {
    float x, y, z;
} position;
STOA_COMPONENT(position, STOA_FIELDS(STOA_FIELD(position, x), STOA_FIELD(position, y),
                                     STOA_FIELD(position, z)));

typedef struct velocity {
    float x, y, z;
} velocity;
STOA_COMPONENT(velocity, STOA_FIELDS(STOA_FIELD(velocity, x), STOA_FIELD(velocity, y),
                                     STOA_FIELD(velocity, z)));

static inline stoa_world *create_world(void) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    TEST_REQUIRE(world && stoa_world_register(world, stoa_type_of(position), NULL) &&
                 stoa_world_register(world, stoa_type_of(velocity), NULL));
    return world;
}

// The calling thread's processor time, which other programs disturb less than wall time.
static inline double thread_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}
