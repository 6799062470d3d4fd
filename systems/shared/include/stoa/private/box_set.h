// Boxes in the plan, such as those of the sectors that are moving, for testing many bodies against.
#pragma once

#include <stoa/space.h>

enum {
    STOA__MAX_BOXES = 1024, // Past this, the last box grows.
    STOA__BOX_BANDS = 256,
};

// It is empty if `count` is 0, whatever the rest holds.
typedef struct stoa__box_set {
    uint32_t count;
    stoa_box bounds, boxes[STOA__MAX_BOXES];
    // Bands that wrap round. Box i sets bit i % 64 in each that it touches.
    uint64_t columns[STOA__BOX_BANDS], rows[STOA__BOX_BANDS];
} stoa__box_set;

void stoa__box_set_add(stoa__box_set *set, stoa_box box);

static inline bool stoa__box_is_near(const stoa_box *box, stoa_vec3 at, float radius) {
    return at.x + radius >= box->low.x && at.x - radius <= box->high.x &&
           at.y + radius >= box->low.y && at.y - radius <= box->high.y;
}

bool stoa__box_set_search(const stoa__box_set *set, stoa_vec3 at, float radius);

// Whether the square around a circle touches any of them.
static inline bool stoa__box_set_is_near(const stoa__box_set *set, stoa_vec3 at, float radius) {
    return set->count && stoa__box_is_near(&set->bounds, at, radius) &&
           stoa__box_set_search(set, at, radius);
}
