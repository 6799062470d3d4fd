#pragma once

#include <stoa/components/position.h>

typedef struct stoa_velocity {
    stoa_vec3 linear; // Map units a second.
} stoa_velocity;
STOA_COMPONENT(stoa_velocity, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_velocity, linear, .unit = "map units a second")));
