#pragma once

#include <stoa/component.h>

// Shows the view from another entity on this one's sprite, or on a texture of the level. While
// that entity has no position, they show their own pictures.
typedef struct stoa_monitor {
    stoa_entity
        camera;       // Its eye is three quarters of the way up its body, or else at its position.
    float fov;        // Degrees across the central 4:3 of the picture; 0 means 90.
    float pitch;      // Degrees up, added to the camera's.
    uint32_t texture; // By the level's numbers; 0 is the sprite.
    stoa_vec2 size;   // Map units that this texture covers; 0 leaves it its own.
} stoa_monitor;
STOA_COMPONENT(stoa_monitor, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_monitor, camera),
                           STOA_FIELD(stoa_monitor, fov, .unit = "degrees"),
                           STOA_FIELD(stoa_monitor, pitch, .unit = "degrees"),
                           STOA_FIELD(stoa_monitor, texture, .read_only = true),
                           STOA_FIELD(stoa_monitor, size, .unit = "map units")));
