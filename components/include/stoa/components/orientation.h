#pragma once

#include <stoa/component.h>

// The way an entity faces. Without one, it faces east.
typedef struct stoa_orientation {
    float yaw;   // Degrees anticlockwise from east.
    float pitch; // Degrees up.
} stoa_orientation;
STOA_COMPONENT(stoa_orientation, .snapshot = true,
               STOA_FIELDS(STOA_FIELD(stoa_orientation, yaw), STOA_FIELD(stoa_orientation, pitch)));
