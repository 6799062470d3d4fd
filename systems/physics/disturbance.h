// Where floors and ceilings have moved, so that the bodies at rest elsewhere cost nothing.
#pragma once

#include <stoa/components/velocity.h>
#include <stoa/private/box_set.h>
#include <stoa/system.h>

// A sector's heights when bodies last settled on it. One that has never moved has none.
typedef struct stoa_settled {
    float floor, ceiling;
} stoa_settled;
STOA_COMPONENT(stoa_settled,
               STOA_FIELDS(STOA_FIELD(stoa_settled, floor), STOA_FIELD(stoa_settled, ceiling)));

// Finds the sectors that have moved since the last call.
void stoa__find_disturbance(stoa_tick *tick, const stoa_level *level, stoa__box_set *found);

static inline bool is_still(const stoa_velocity *velocity) {
    return velocity->linear.x == 0 && velocity->linear.y == 0 && velocity->linear.z == 0;
}
