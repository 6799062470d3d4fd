// Searches the broad phase again at the far end of each route through portals.
#include "grid.h"

#include <stoa/nearby.h>
#include <stoa/vector_math.h>

void stoa__nearby_find_portals(stoa_nearby *search, const stoa_level *level,
                               const stoa_broad_phase *broad_phase, stoa_place from,
                               stoa_vec3 centre, float reach) {
    search->internal.broad_phase = broad_phase;
    search->internal.centre = centre;
    search->internal.reach = reach;
    search->internal.has_portals = broad_phase;
    if (!broad_phase) return;
    float range =
        stoa_distance(stoa_xy(from.position), stoa_xy(centre)) + reach + broad_phase->widest;
    search->portals = stoa_portals_near(level, from, range);
}

const stoa_broad_phase_body *stoa__nearby_through_portals(stoa_nearby *search,
                                                          const stoa_broad_phase_body *found) {
    stoa_portal_search *portals = &search->portals;
    while (!found) {
        if (!stoa_next_portal(portals)) return NULL;
        search->route = portals->route;
        search->internal.bodies = stoa_broad_phase_near(
            search->internal.broad_phase, stoa_link_point(&portals->there, search->internal.centre),
            search->internal.reach);
        found = stoa_broad_phase_next(&search->internal.bodies);
    }
    if (!search->route) return found;
    search->internal.real = found;
    search->internal.apparent = *found;
    search->internal.apparent.place.position =
        stoa_link_point(&portals->back, found->place.position);
    return &search->internal.apparent;
}
