// Where a body can stand and step: the graph under stoa/navigation.h, for a search of your own. It
// grows as a search reaches into it, so it follows portals and overlapping sectors, and one thread
// uses it at a time.
//
// Each cell of a grid has a node at its middle, pushed clear of walls and obstacles, and beside a
// ledge or a door a second that is clear of that too. Among slabs it has these for each storey.
// Heights and poses change in play, so the graph holds none: a node lists the sectors whose states
// decide whether the body can be there.
#pragma once

#include <stoa/array.h>
#include <stoa/components/body.h>
#include <stoa/components/mover.h>
#include <stoa/components/platform.h>
#include <stoa/components/wall_mover.h>
#include <stoa/groups.h>
#include <stoa/linkage.h>
#include <stoa/machines.h>

STOA_BEGIN_DECLS

// Map units.
#define STOA_NAV_CELL 16.0f
#define STOA_NAV_SWITCH_RANGE 61.0f // A little short of a player's reach.

enum {
    STOA_NAV_DIRECTIONS = 8,      // Anticlockwise from east.
    STOA_NAV_MAX_NODES = 1 << 21, // 23,000 map units square.
    STOA_NAV_MAX_ENTRIES = 18,

    // More directions of an edge.
    STOA_NAV_RIDE = STOA_NAV_DIRECTIONS + 1, // On a wall group, to another of its stops.
    STOA_NAV_LAYER,                          // This and those after it: through plane portals.
    STOA_NAV_MAX_SHIFTS = UINT8_MAX - STOA_NAV_LAYER, // Different ones that those may have.

    // A stop is a pose at which a wall group stands still. A set of them has a bit for each.
    STOA_NAV_MAX_STOPS = 15,
    STOA_NAV_ALL_STOPS = UINT16_MAX, // And everywhere between.
};

typedef struct stoa_nav_desc {
    const stoa_map *map;
    const stoa_specials *specials; // Or NULL, if the map's triggers do not run.
    float radius, height, step;    // Of the body; 0 means 16, 56 and 24.
    // It sets off players' triggers, and passes walls that block monsters. Otherwise it is a
    // monster.
    bool player;
    bool swims; // Otherwise it walks along the bottom of water.
    // Those whose floor, ceiling or wall group your own code moves. Triggers and platforms need no
    // mention.
    const uint32_t *moving_sectors;
    uint32_t moving_sector_count;
    uint32_t agent_type; // Which path followers it serves, in a game with several sizes of body.
} stoa_nav_desc;

typedef enum stoa_nav_footing_kind {
    STOA_FOOTING_SLAB =
        1 << 0, // The sector's ceiling is the node's floor, and the other way about.
    STOA_FOOTING_WATER = 1 << 1, // The node's floor is only as high as a swimmer may be.
    STOA_FOOTING_STOPS = 1 << 2, // The sector's wall group leaves the node free only at some stops.
    STOA_FOOTING_BARRIERS = 1 << 3, // Solid sprites, whose heights owe nothing to the sector's.
} stoa_nav_footing_kind;

// A sector under a node, with what its slopes add there to its stoa_sector_state.
typedef struct stoa_nav_footing {
    uint32_t sector;
    float floor, ceiling; // Infinite if it gives the node none.
    uint16_t stops;
    uint8_t kind; // stoa_nav_footing_kind; 0 is the sector's own planes.
} stoa_nav_footing;

typedef struct stoa_nav_edge {
    uint32_t to;
    uint32_t wall;     // A portal or a trigger's wall that it crosses, or STOA_NONE.
    uint16_t cost;     // Map units, and more for squeezing past things.
    uint8_t direction; // STOA_NAV_DIRECTIONS within a cell.
    bool level;        // Both ends are wholly in one sector that never moves.
} stoa_nav_edge;

typedef struct stoa_nav_node {
    stoa_vec2 at;
    uint32_t sector;
    uint32_t first_footing, first_edge, first_switch, cell;
    uint8_t footing_count, edge_count, switch_count;
    uint8_t clearance; // Map units that the body can stray and touch nothing.
    bool expanded;     // Its edges have been found.
    bool fixed;        // None of its sectors ever moves.
    bool cluttered;    // By something that breaks.
    uint8_t berth;     // Other than 0, it is on a wall group, at one of its stops.
} stoa_nav_node;

// Read its fields; only the functions below write them. Growing moves the lists.
typedef struct stoa_nav_graph {
    const stoa_map *map;
    const stoa_specials *specials;
    const stoa_level *level;
    const stoa_wall *walls;
    uint32_t sector_count;
    stoa_body body;
    bool *moves;            // By sector.
    uint32_t *line_trigger; // By line: the first trigger that the body can set off, or STOA_NONE.
    uint32_t *next_trigger; // By trigger: the next such of its line.
    STOA_ARRAY(stoa_nav_node) nodes;
    STOA_ARRAY(stoa_nav_edge) edges;
    STOA_ARRAY(stoa_nav_footing) footings;
    STOA_ARRAY(uint32_t) switches; // Walls in reach of nodes.
    bool truncated;                // It has stopped growing, for want of memory or at the limit.
    struct stoa__nav_builder *internal;
} stoa_nav_graph;

// Fills an empty graph, which borrows the map and the specials. Release it even if this fails.
// With a world, it goes round the solid things that stand there now, but for monsters and players.
bool stoa_nav_graph_begin(stoa_nav_graph *graph, const stoa_nav_desc *desc, const stoa_world *world,
                          stoa_error *err);
void stoa_nav_graph_release(stoa_nav_graph *graph);

// Finds a node's edges, unless it has them.
void stoa_nav_expand(stoa_nav_graph *graph, uint32_t index);

// Whether an edge passes a wall portal, or plane portals that have a shift.
static inline bool stoa_nav_is_portal(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    return edge->direction > STOA_NAV_LAYER ||
           (edge->wall != STOA_NONE && graph->walls[edge->wall].link != STOA_NONE);
}

// What those do to the body.
stoa_link stoa_nav_edge_link(const stoa_nav_graph *graph, const stoa_nav_edge *edge);

// Where an edge leads, as seen from this side of any portal.
stoa_vec2 stoa_nav_edge_end(const stoa_nav_graph *graph, const stoa_nav_edge *edge);

static inline uint32_t stoa_nav_first_trigger(const stoa_nav_graph *graph, const stoa_wall *wall) {
    return wall->line == STOA_NONE ? STOA_NONE : graph->line_trigger[wall->line];
}

static inline bool stoa_nav_is_front(const stoa_nav_graph *graph, uint32_t wall) {
    return stoa_is_front_wall(graph->level, wall);
}

// Whether the body can use it, or bump into it, to some effect.
bool stoa_nav_has_switch(const stoa_nav_graph *graph, uint32_t wall);

// The stop at which a control sector's group has this pose, or 0.
uint32_t stoa_nav_stop_bit(const stoa_nav_graph *graph, uint32_t sector, stoa_vec2 shift,
                           float turn);

// Whether an edge gets on to a wall group that is about to leave. `scope` is a tick or a world.
bool stoa_nav_misses_ride(const stoa_nav_graph *graph, const stoa_scope *scope,
                          const stoa_nav_node *from, const stoa_nav_edge *edge);

// Whether a place is being carried between two stops. A rider then has no node, and should wait.
bool stoa_nav_is_under_way(const stoa_nav_graph *graph, stoa_space space, stoa_place place);

// Where a floor may be found by one who waits, and the highest that its ceiling will be.
typedef struct stoa_height_range {
    float low, high, ceiling;
    float ceiling_travel; // How much lower the ceiling may be found, which matters on a slab.
} stoa_height_range;

// Each adds to a sector's range what a machine will do.
void stoa_expect_mover(stoa_height_range *range, const stoa_mover *mover);
void stoa_expect_platform(stoa_height_range *range, const stoa_platform *platform);
void stoa_expect_move(stoa_height_range *range, stoa_plane_move move);

// The stops that it will come to.
uint32_t stoa_expect_wall_mover(const stoa_nav_graph *graph, const stoa_wall_mover *mover);

// The heights that a search takes sectors to have. `state` is passed on, as a label's may be.
typedef struct stoa_nav_heights {
    stoa_height_range (*of_sector)(const void *context, uint32_t sector, uint32_t state);
    const void *context;
    uint32_t state;
    // The stops at which a control sector's group may be found. NULL leaves each group at rest.
    uint32_t (*stops_of)(const stoa_nav_graph *graph, const void *context, uint32_t sector,
                         uint32_t state);
} stoa_nav_heights;

stoa_height_range stoa__nav_special_range(const stoa_nav_heights *heights,
                                          const stoa_nav_footing *under);

// What one footing gives its node.
static inline stoa_height_range stoa_nav_footing_range(const stoa_nav_heights *heights,
                                                       const stoa_nav_footing *under) {
    if (under->kind) return stoa__nav_special_range(heights, under);
    stoa_height_range own = heights->of_sector(heights->context, under->sector, heights->state);
    own.low += under->floor;
    own.high += under->floor;
    own.ceiling += under->ceiling;
    return own;
}

// The highest floor and the lowest ceiling under the body's circle.
stoa_height_range stoa_nav_range_at(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                                    const stoa_nav_node *node);

typedef enum stoa_passage {
    STOA_PASSAGE_NONE,
    STOA_PASSAGE_WALK,
    STOA_PASSAGE_DROP, // Too far to step back.
    STOA_PASSAGE_JUMP, // A player's jump would get up it.
} stoa_passage;

stoa_passage stoa_nav_passage(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                              const stoa_nav_node *from, const stoa_nav_edge *edge);

// A node by which a search may enter or leave the graph.
typedef struct stoa_nav_entry {
    uint32_t node;
    float distance; // Map units, and more if it is on another level.
    bool blocked;   // It is too high to step to, has no headroom, or is behind a slab or a moving
                    // wall.
} stoa_nav_entry;

// Lists the nodes that are a straight step from a place, and returns how many. It grows the graph.
uint32_t stoa_nav_entries(stoa_nav_graph *graph, const stoa_nav_heights *heights, stoa_place place,
                          stoa_nav_entry found[STOA_NAV_MAX_ENTRIES]);

// Keeps those that are about as near as the nearest, and returns how many.
uint32_t stoa_nav_keep_nearest(stoa_nav_entry *entries, uint32_t count);

STOA_END_DECLS
