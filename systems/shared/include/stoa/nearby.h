// The solid bodies near a place, with those beyond portals where they appear to be:
//
//     stoa_nearby search;
//     stoa_nearby_begin(&search, space.level, broad_phase, place, reach);
//     for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));)
//         if (is_close_enough(other) && stoa_nearby_shares_space(&search, space, place, other)) ...
//
// A body may come once for each route to it. It has its own sector, whatever its position.
#pragma once

#include <stoa/broad_phase.h>
#include <stoa/linkage.h>
#include <stoa/portals.h>

STOA_BEGIN_DECLS

typedef struct stoa_nearby {
    uint64_t route;             // To the latest body; 0 if it is on this side.
    stoa_portal_search portals; // Otherwise, that route.
    struct {
        bool has_portals; // Otherwise only `bodies` is set.
        stoa_broad_phase_search bodies;
        const stoa_broad_phase *broad_phase;
        stoa_vec3 centre;
        float reach;
        const stoa_broad_phase_body *real;
        stoa_broad_phase_body apparent;
    } internal;
} stoa_nearby;

void stoa__nearby_find_portals(stoa_nearby *search, const stoa_level *level,
                               const stoa_broad_phase *broad_phase, stoa_place from,
                               stoa_vec3 centre, float reach);
const stoa_broad_phase_body *stoa__nearby_through_portals(stoa_nearby *search,
                                                          const stoa_broad_phase_body *found);

// Those within `reach` of a centre in the plan, as they appear from a place.
static inline void stoa_nearby_begin_around(stoa_nearby *search, const stoa_level *level,
                                            const stoa_broad_phase *broad_phase, stoa_place from,
                                            stoa_vec3 centre, float reach) {
    search->route = 0;
    search->internal.has_portals = stoa_level_has_portals(level);
    if (search->internal.has_portals)
        stoa__nearby_find_portals(search, level, broad_phase, from, centre, reach);
    stoa__broad_phase_begin(&search->internal.bodies, broad_phase, centre, reach);
}

static inline void stoa_nearby_begin(stoa_nearby *search, const stoa_level *level,
                                     const stoa_broad_phase *broad_phase, stoa_place from,
                                     float reach) {
    stoa_nearby_begin_around(search, level, broad_phase, from, from.position, reach);
}

// What it returns lasts until the next call.
static inline const stoa_broad_phase_body *stoa_nearby_next(stoa_nearby *search) {
    const stoa_broad_phase_body *found = stoa_broad_phase_next(&search->internal.bodies);
    return search->internal.has_portals ? stoa__nearby_through_portals(search, found) : found;
}

// The latest body, where it really is.
static inline const stoa_broad_phase_body *stoa_nearby_real(const stoa_nearby *search,
                                                            const stoa_broad_phase_body *latest) {
    return search->route ? search->internal.real : latest;
}

// Degrees that the portals on its route turn what goes to the latest body.
static inline float stoa_nearby_turn(const stoa_nearby *search) {
    return search->route ? (float)stoa_link_turn(&search->portals.there) : 0;
}

// Whether a straight move from a place to where another appears would end at that other.
bool stoa_leads_to(stoa_space space, stoa_place from, stoa_vec3 apparent, stoa_place real);

// As stoa_share_space, for the latest body and by its route.
static inline bool stoa_nearby_shares_space(const stoa_nearby *search, stoa_space space,
                                            stoa_place from, const stoa_broad_phase_body *latest) {
    return search->route
               ? stoa_leads_to(space, from, latest->place.position, search->internal.real->place)
               : stoa_share_space(space, from, latest->place);
}

STOA_END_DECLS
