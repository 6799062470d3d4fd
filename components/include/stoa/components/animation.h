#pragma once

#include <stoa/component.h>

// Plays one of the clips of the entity's model, over and over.
typedef struct stoa_animation {
    char clip[64]; // Empty means the model's first.
    float speed;   // 1 is as the clip was made.
    float start;   // Seconds into the clip at tick 0.
} stoa_animation;
STOA_COMPONENT(stoa_animation, .replicate = true, .defaults = &(const stoa_animation){.speed = 1},
               STOA_FIELDS(STOA_FIELD(stoa_animation, clip), STOA_FIELD(stoa_animation, speed),
                           STOA_FIELD(stoa_animation, start, .unit = "seconds")));
