// The second and third versions ask the broad phase for the solid bodies nearby.
#pragma once

#include "aura.h"

#include <stoa/broad_phase.h>

static inline int count_allies(stoa_tick *tick, const stoa_broad_phase *bodies, stoa_entity self,
                               stoa_vec3 at) {
    int allies = 0;
    stoa_broad_phase_search search = stoa_broad_phase_near(bodies, at, AURA_RANGE);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));)
        allies += is_in_range(at, other->place.position) &&
                  !stoa_same_entity(other->entity, self) &&
                  stoa_read(tick, other->entity, stoa_hunter);
    return allies;
}
