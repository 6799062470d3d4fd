#pragma once

#include <stoa/component.h>

// Shines from the entity's position, and casts shadows.
typedef struct stoa_point_light {
    stoa_rgb color; // At its centre; may exceed 1.
    float radius;   // Map units at which it has faded to nothing.
    float height;   // Map units above the entity's feet.
    bool effect;    // The level was not lit with it in mind, so a viewer may leave it out.
} stoa_point_light;
STOA_COMPONENT(stoa_point_light, .replicate = true,
               .defaults = &(const stoa_point_light){.color = {1, 1, 1}, .radius = 256},
               STOA_FIELDS(STOA_FIELD(stoa_point_light, color),
                           STOA_FIELD(stoa_point_light, radius, .unit = "map units"),
                           STOA_FIELD(stoa_point_light, height, .unit = "map units"),
                           STOA_FIELD(stoa_point_light, effect)));

// Added to every surface of the level. Several add up.
typedef struct stoa_ambient_light {
    stoa_rgb color;
} stoa_ambient_light;
STOA_COMPONENT(stoa_ambient_light, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_ambient_light, color)));

// Falls on every surface that faces it, and casts no shadow. Of several, the last in dense order
// shines.
typedef struct stoa_directional_light {
    stoa_rgb color;
    stoa_vec3 direction; // The way that it shines, turned by the entity's yaw.
} stoa_directional_light;
STOA_COMPONENT(stoa_directional_light, .keeps_order = true, .replicate = true,
               .defaults = &(const stoa_directional_light){.direction = {0, 0, -1}},
               STOA_FIELDS(STOA_FIELD(stoa_directional_light, color),
                           STOA_FIELD(stoa_directional_light, direction)));
