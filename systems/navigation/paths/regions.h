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

typedef struct handle {
    uint32_t sector, trigger;
    uint32_t order; // Keeps qsort stable.
} handle;

struct stoa_navigation {
    stoa_nav_graph *graph; // Frozen.
    uint32_t agent_type;
    node_info *nodes;
    uint8_t *edge_kinds;
    // By sector: the triggers by which a body beside it or on it can work it as a door, a lift or a
    // ferry. They end where those of the next sector begin.
    uint32_t *first_handle;
    STOA_ARRAY(handle) handles;
    uint32_t *landings; // By trigger: the node to which it teleports, or STOA_NONE.
    STOA_ARRAY(region) regions;
    STOA_ARRAY(region_link) links;
    STOA_ARRAY(stoa_vec2) portal_exits; // The centres of the regions that portals lead to.
    STOA_ARRAY(stoa_vec2) teleport_exits;
    stoa_arena arena;
};

// Where a body ends that walks straight from a place towards a point.
stoa_place stoa__walk(const stoa_nav_graph *graph, stoa_space space, stoa_place from, stoa_vec2 to);

// As stoa_nav_passage, with the level as it stands. A climb of several steps is tried out.
stoa_passage stoa__passage_now(const stoa_nav_graph *graph, stoa_space space,
                               const stoa_nav_node *from, const stoa_nav_edge *edge);

// Whether a body at a node can set off a trigger that moves a sector.
bool stoa__can_work(const stoa_nav_graph *graph, const stoa_nav_node *from, handle own);

// The next trigger that teleports a body that takes this edge, or STOA_NONE. Begin with that.
uint32_t stoa__next_teleport(const stoa_nav_graph *graph, const stoa_nav_edge *edge,
                             uint32_t after);

static inline bool may_jump(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    return stoa_nav_is_portal(graph, edge) ||
           stoa__next_teleport(graph, edge, STOA_NONE) != STOA_NONE;
}

// False for want of memory.
bool stoa__find_handles(stoa_navigation *navigation);

// Divides a whole graph into regions. False for want of memory.
bool stoa__find_regions(stoa_navigation *navigation);
