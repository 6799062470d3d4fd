#pragma once

#include <stoa/core.h>

typedef struct firefly {
    stoa_vec2 place, speed; // From the lamp, in halves of the picture's height; and per second.
} firefly;
STOA_COMPONENT(firefly, .snapshot = true,
               STOA_FIELDS(STOA_FIELD(firefly, place), STOA_FIELD(firefly, speed)));

// A world of fireflies, with the system that flies them. Returns NULL on failure.
stoa_world *create_swarm(stoa_error *err);
