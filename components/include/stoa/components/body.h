#pragma once

#include <stoa/component.h>

// An upright cylinder that stands on the entity's position, and that the level holds in.
typedef struct stoa_body {
    float radius, height;
    float step;    // The highest ledge that it climbs unaided.
    float gravity; // 1 is normal and 0 floats.
    bool solid;    // Meant to stop other bodies.
    bool monster;  // Also stopped by walls that block only monsters.
    bool ghost;    // Passes through walls.
    bool on_ground;
} stoa_body;
STOA_COMPONENT(stoa_body, .snapshot = true,
               .defaults = &(const stoa_body){.radius = 16,
                                              .height = 56,
                                              .step = 24,
                                              .gravity = 1,
                                              .solid = true},
               STOA_FIELDS(STOA_FIELD(stoa_body, radius), STOA_FIELD(stoa_body, height),
                           STOA_FIELD(stoa_body, step), STOA_FIELD(stoa_body, gravity),
                           STOA_FIELD(stoa_body, solid), STOA_FIELD(stoa_body, monster),
                           STOA_FIELD(stoa_body, ghost), STOA_FIELD(stoa_body, on_ground)));
