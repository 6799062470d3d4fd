#pragma once

#include <stoa/component.h>
#include <stoa/level.h>

// Where an entity is. Whatever moves it keeps both fields in step.
typedef struct stoa_position {
    stoa_vec3 at;    // Of its feet.
    uint32_t sector; // Tells overlapping sectors apart. STOA_NONE outside the level.
} stoa_position;
STOA_COMPONENT(stoa_position, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_position, at, .step = 0.125f, .unit = "map units"),
                           STOA_FIELD(stoa_position, sector, .read_only = true)));
