// A body as it appears from a room: its own, or one beyond a portal.
#pragma once

#include "surroundings.h"

typedef struct probe {
    plan_vector centre;
    double feet;
    stoa_link link;
} probe;

static inline plan_vector turn(const stoa_link *link, plan_vector v) {
    return (plan_vector){link->xx * v.x + link->xy * v.y, link->yx * v.x + link->yy * v.y};
}

static inline plan_vector carry(const stoa_link *link, plan_vector point) {
    return add_scaled(turn(link, point), 1, (plan_vector){link->dx, link->dy});
}

// `number` is a link's, or STOA_NONE.
static inline probe probe_through(const stoa__survey *survey, uint32_t number) {
    stoa_vec3 at = survey->place.position;
    if (number == STOA_NONE) return (probe){{at.x, at.y}, at.z, STOA_LINK_IDENTITY};
    stoa_link link = stoa_level_links(survey->space.level)[number];
    return (probe){carry(&link, (plan_vector){at.x, at.y}), at.z + link.dz, link};
}
