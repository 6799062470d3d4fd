#pragma once

#include <stoa/component.h>

// An eye. Any entity with a position can carry one.
typedef struct stoa_camera {
    float height;  // Map units above the feet.
    float fov;     // Degrees across the central 4:3 of the picture; 0 leaves it to the viewer.
    uint32_t slot; // The player who sees through it. Of several, the last in dense order is used.
    float sag;     // Map units that the eye is still below `height` after a step up.
    float bob;     // Map units that a walk adds to its height.
} stoa_camera;
STOA_COMPONENT(stoa_camera, .keeps_order = true, .replicate = true, .owner_only = true,
               .defaults = &(const stoa_camera){.height = 41},
               STOA_FIELDS(STOA_FIELD(stoa_camera, height, .unit = "map units"),
                           STOA_FIELD(stoa_camera, fov, .unit = "degrees"),
                           STOA_FIELD(stoa_camera, slot),
                           STOA_FIELD(stoa_camera, sag, .unit = "map units"),
                           STOA_FIELD(stoa_camera, bob, .unit = "map units")));
