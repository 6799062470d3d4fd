// Monsters bite harder in a pack: each ally nearby adds a tenth to the damage.
#pragma once

#include <stoa/components.h>
#include <stoa/system.h>

#define AURA_RANGE 128.0f // Map units, from centre to centre.

static inline bool is_in_range(stoa_vec3 a, stoa_vec3 b) {
    float x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y < AURA_RANGE * AURA_RANGE;
}

static inline float bonus_of(int allies) {
    return 1 + 0.1f * (float)allies;
}

void aura(stoa_tick *tick);
