#pragma once

#include <stoa/component.h>

// The way an entity faces. Without one, it faces east.
typedef struct stoa_orientation {
    float yaw;   // Degrees anticlockwise from east.
    float pitch; // Degrees up.
} stoa_orientation;
STOA_COMPONENT(stoa_orientation, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_orientation, yaw, .step = 0.5f, .unit = "degrees"),
                           STOA_FIELD(stoa_orientation, pitch, .step = 2, .unit = "degrees")));
