// Where floors and ceilings have moved, so that the bodies at rest elsewhere cost nothing.
#pragma once

#include <stoa/components/velocity.h>
#include <stoa/space.h>
#include <stoa/system.h>

// A sector's heights when bodies last settled on it. One that has never moved has none.
typedef struct stoa_settled {
    float floor, ceiling;
} stoa_settled;
STOA_COMPONENT(stoa_settled,
               STOA_FIELDS(STOA_FIELD(stoa_settled, floor), STOA_FIELD(stoa_settled, ceiling)));

enum {
    MAX_DISTURBED_BOXES = 64 // Past this, the last box grows.
};

typedef struct disturbance {
    stoa_box boxes[MAX_DISTURBED_BOXES];
    uint32_t count;
} disturbance;

// Finds the sectors that have moved since the last call.
void stoa__find_disturbance(stoa_tick *tick, const stoa_level *level, disturbance *found);

static inline bool is_disturbed(const disturbance *moved, stoa_vec3 at, float radius) {
    for (const stoa_box *box = moved->boxes; box < moved->boxes + moved->count; box++)
        if (at.x + radius >= box->low.x && at.x - radius <= box->high.x &&
            at.y + radius >= box->low.y && at.y - radius <= box->high.y)
            return true;
    return false;
}

static inline bool is_still(const stoa_velocity *velocity) {
    return velocity->linear.x == 0 && velocity->linear.y == 0 && velocity->linear.z == 0;
}
