// One question in hand: search.c finds the nodes of a path, by the rules of steps.c, and
// smoothing.c makes waypoints of them.
#pragma once

#include "paths/regions.h"

#include <stoa/search.h>

// The way from one node to the next.
typedef struct step {
    uint32_t edge; // STOA_NONE for the first of a path.
    uint32_t to;
    stoa_path_step kind;
    uint32_t trigger; // As in stoa_waypoint.
    uint32_t penalty; // Map units that it costs beyond its length.
} step;

typedef struct stoa__path_memory {
    stoa_search coarse, fine;
    // The fine search keeps to a corridor of regions, and numbers only their nodes.
    STOA_ARRAY(uint32_t) corridor;
    STOA_ARRAY(uint32_t) first_number; // By region, from 1; 0 outside the corridor.
    STOA_ARRAY(step) steps;
    STOA_ARRAY(stoa_waypoint) points;
} path_memory;

typedef struct query {
    const stoa_scope *scope;
    const stoa_navigation *navigation;
    const stoa_nav_graph *graph;
    stoa_path_desc desc;
    stoa_space space;
    stoa_nav_heights now;
    const stoa_sector_status *statuses; // Or NULL, in a world without machines.
    const stoa_trigger_state *triggers; // Likewise.
    path_memory *memory;
    bool has_platforms;
    bool partial;
} query;

// Whether the body can take an edge from a node, and if so how.
bool stoa__find_step(const query *asked, uint32_t from, uint32_t edge, step *found);

// Whether another body is in the way at a node.
bool stoa__is_occupied(const query *asked, uint32_t index);

// Fills the memory's points from its steps. False for want of memory.
bool stoa__smooth(const query *asked);
