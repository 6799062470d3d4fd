// What a body is in, which the forces of its next tick depend on.
#pragma once

#include <stoa/components/body.h>
#include <stoa/storeys.h>

// The share of a body's height that is under water. The place is in the level.
float stoa__immersion(stoa_space space, stoa_place place, float height);

static inline void note_medium(stoa_space space, stoa_body *body, stoa_place place) {
    body->immersion = body->added_gravity = 0;
    if (place.sector == STOA_NONE) return;
    const stoa_sector *sector = &stoa_level_sectors(space.level)[place.sector];
    float set = space.sectors[place.sector].gravity, gravity = set != 0 ? set : sector->gravity;
    if (gravity != 0) body->added_gravity = gravity - 1;
    if (stoa_is_stacked(sector)) body->immersion = stoa__immersion(space, place, body->height);
}
