// The portals near a place, and the ones beyond those. Here a portal is one in a wall, or a plane
// portal that has a shift: the two kinds through which a thing appears elsewhere than it is.
//
//     stoa_portal_search search = stoa_portals_near(level, place, 512);
//     while (stoa_next_portal(&search)) appears_at = stoa_link_point(&search.back, point);
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// The most portals in a row that a route passes.
#define STOA_MAX_ROUTE_PORTALS 2

bool stoa_level_has_portals(const stoa_level *level);

// Sectors with the same number are joined by openings. Only a portal leads from one zone to
// another. A level without portals is all zone 0.
uint32_t stoa_level_zone(const stoa_level *level, uint32_t sector);

// Each result is a route through one portal or two. Walls and heights may well block it.
typedef struct stoa_portal_search {
    uint64_t route;  // The same in any search, and never 0.
    uint32_t zone;   // Where it leads.
    stoa_link there; // Takes a point on this side to where it is at the route's end,
    stoa_link back;  // and a point there to where it appears from here.
    struct {
        const stoa_level *level;
        stoa_vec3 from;
        float range;
        uint32_t depth;
        const uint32_t *next[STOA_MAX_ROUTE_PORTALS], *end[STOA_MAX_ROUTE_PORTALS];
    } internal;
} stoa_portal_search;

// Finds the routes whose portals face a place, within `range` of it in the plan. The time that this
// takes grows with the number of portals in the place's zone.
stoa_portal_search stoa_portals_near(const stoa_level *level, stoa_place from, float range);
bool stoa_next_portal(stoa_portal_search *search);

// Where a place is to be found from another.
typedef struct stoa_apparent_place {
    stoa_vec3 position; // With the portals between them undone.
    stoa_vec2 toward;   // Where to walk: that position, or else into the first portal.
    float distance;     // Map units, by way of the portals. Infinite if nothing leads there.
    float turn;         // Degrees that they turn what goes through.
    uint64_t route;     // 0 if there are none.
    bool is_straight;   // A straight line to it may pass through them.
} stoa_apparent_place;

// With no portal between, and by the search's present route.
stoa_apparent_place stoa_appears_directly(const stoa_level *level, stoa_place from, stoa_place to);
stoa_apparent_place stoa_appears_by_route(const stoa_portal_search *search, stoa_place to);

// The nearest of those, among the routes within `range`. It takes no notice of walls.
stoa_apparent_place stoa_appears_nearest(const stoa_level *level, stoa_place from, stoa_place to,
                                         float range);

STOA_END_DECLS
