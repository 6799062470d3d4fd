// Where the walker can be. The graph grows as searches reach into it, so it follows portals and
// overlapping sectors, and costs nothing where the bot never looks.
//
// Each cell of a grid has a node at its middle, pushed clear of walls and posts, and beside a ledge
// or a door a second that is clear of that too. Heights change in play, so the graph holds none: a
// node lists the sectors under the walker's circle, and heights.h says what they allow.
#pragma once

#include "bot/terrain.h"

#define CELL 16.0f // Map units.

enum {
    DIRECTIONS = 8,      // Anticlockwise from east.
    MAX_NODES = 1 << 21, // 23,000 map units square. The bot does not see beyond them.
};

// A sector under a node, with what its slopes add there to its stoa_sector_state.
typedef struct footing {
    uint32_t sector;
    float floor, ceiling;
} footing;

typedef struct edge {
    uint32_t to;
    uint32_t wall;         // A portal or a trigger's wall that it crosses, or STOA_NONE.
    uint16_t cost;         // Map units, and more for squeezing past things.
    uint8_t direction : 4; // DIRECTIONS within a cell.
    bool level : 1;        // Both ends are wholly in one sector that never moves.
    uint8_t known_toll;    // For searches to remember what a still edge adds to its cost, from 1.
} edge;

typedef struct node {
    stoa_vec2 at;
    uint32_t sector;
    uint32_t first_footing, first_edge, first_switch, cell;
    uint8_t footing_count, edge_count, switch_count;
    uint8_t leeway;   // Map units that the walker can stray and touch nothing.
    bool linked;      // Its edges have been found.
    bool still;       // None of its sectors ever moves.
    bool cluttered;   // By something that breaks.
    uint16_t mishaps; // How often the walker has failed to get here.
} node;

typedef struct cell {
    int32_t column, row;
    uint32_t sector;
    uint32_t first_node, node_count;
    uint32_t next; // In its bucket, from 1.
} cell;

typedef struct graph {
    const terrain *land;
    LIST(node) nodes;
    LIST(edge) edges;
    LIST(footing) footings;
    LIST(uint32_t) switches; // Walls in reach of nodes.
    LIST(cell) cells;
    uint32_t *buckets;
} graph;

// Map units from which the bot presses a switch; a little short of its reach.
#define SWITCH_RANGE 61.0f

// Release it even if this fails. Later, a lack of memory only stops its growth.
bool graph_create(graph *ways, const terrain *land);
void graph_release(graph *ways);

// The two below move the graph's lists.

// Finds a node's edges, unless it has them.
void graph_link(graph *ways, uint32_t index);

// Lists the nodes a straight step from a point, and returns how many.
enum {
    MAX_AROUND = 18
};
uint32_t graph_nodes_around(graph *ways, stoa_vec2 at, uint32_t sector, uint32_t found[MAX_AROUND]);

// Where an edge leads, as seen from this side of any portal.
stoa_vec2 graph_heading(const graph *ways, const edge *way);

// nodes.c: appends the nodes of the cell with this middle.
void graph_place_nodes(graph *ways, stoa_vec2 middle, uint32_t sector);
