// The whole graph, and a coarse one over it. A region is those nodes of one tile between which a
// body can always walk both ways, so a search of regions decides exactly whether there is a path.
#pragma once

#include "graph/builder.h"

#include <stoa/navigation.h>

typedef enum edge_kind {
    EDGE_SHUT,
    EDGE_WALK,
    EDGE_DROP,
    EDGE_VARIES, // With the level's state, or the options.
} edge_kind;

typedef struct node_info {
    uint32_t region;
    uint32_t rank;  // Among the region's nodes.
    float straying; // Map units by which a straight walk may miss it.
} node_info;

typedef struct region {
    stoa_vec2 centre;
    uint32_t node_count;
    uint32_t first_link, link_count;
} region;

// An edge of the graph that leaves a region.
typedef struct region_link {
    uint32_t from, edge;
    uint32_t to; // The region at its end.
    edge_kind kind;
    bool may_jump; // By a portal or a teleport.
} region_link;

struct stoa_navigation {
    stoa_nav_graph *graph; // Frozen.
    uint32_t agent_type;
    node_info *nodes;
    uint8_t *edge_kinds;
    bool *has_handle;   // By sector: one of its own lines has a door's or a lift's trigger.
    uint32_t *landings; // By trigger: the node to which it teleports, or STOA_NONE.
    STOA_ARRAY(region) regions;
    STOA_ARRAY(region_link) links;
    STOA_ARRAY(stoa_vec2) portal_exits; // The centres of the regions that portals lead to.
    STOA_ARRAY(stoa_vec2) teleport_exits;
    stoa_arena arena;
};

// For stoa_nav_heights, whose context is an array of stoa_sector_state.
static inline stoa_height_range range_as_it_stands(const void *states, uint32_t sector,
                                                   uint32_t state) {
    (void)state;
    stoa_sector_state own = ((const stoa_sector_state *)states)[sector];
    return (stoa_height_range){own.floor, own.floor, own.ceiling};
}

// Where a body ends that walks straight from a place towards a point.
stoa_place stoa__walk(const stoa_nav_graph *graph, stoa_space space, stoa_place from, stoa_vec2 to);

// As stoa_nav_passage, with the level as it stands. A climb of several steps is tried out.
stoa_passage stoa__passage_now(const stoa_nav_graph *graph, stoa_space space,
                               const stoa_nav_node *from, const stoa_nav_edge *edge);

// Whether a body at a node is at the face of a trigger that is used or bumped.
bool stoa__can_touch(const stoa_nav_graph *graph, const stoa_nav_node *from, uint32_t trigger);

// The next trigger that teleports a body that takes this edge, or STOA_NONE. Begin with that.
uint32_t stoa__next_teleport(const stoa_nav_graph *graph, const stoa_nav_edge *edge,
                             uint32_t after);

static inline bool may_jump(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    return is_portal(graph, edge) || stoa__next_teleport(graph, edge, STOA_NONE) != STOA_NONE;
}

// Divides a whole graph into regions. False for want of memory.
bool stoa__find_regions(stoa_navigation *navigation);
