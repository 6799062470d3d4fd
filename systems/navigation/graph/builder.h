// What the graph's own files share: its grid, and what stands in the way near a place.
#pragma once

#include <stoa/barriers.h>
#include <stoa/nav_graph.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

// Map units.
#define LONGEST_EDGE 40.0f
#define JUMP_HEIGHT 26.0f // That a jump adds to a step.

enum {
    BUCKET_SIDE = 512, // The table of cells is a grid that wraps round.
    MAX_NEARBY = 192,
    MAX_NEARBY_OBSTACLES = 16,
    MAX_NODES_IN_CELL = 24,
    MAX_BERTHS = UINT8_MAX,
};

// A solid thing that stays where it is.
typedef struct obstacle {
    stoa_vec2 at;
    float radius;
    float base, height; // The base is above its sector's floor.
    uint32_t sector;
    bool breaks; // As a barrel does.
} obstacle;

// A point of the plan, with the wall groups as a berth has them.
typedef struct site {
    stoa_vec2 at;
    uint32_t sector;
    uint8_t berth;
} site;

typedef struct cell {
    int32_t column, row;
    uint32_t sector;
    uint32_t first_node;
    uint32_t next; // In its bucket, from 1.
    uint8_t node_count, berth;
} cell;

// A pose at which a wall group stands still.
typedef struct group_stop {
    stoa_vec2 shift;
    float turn;
    stoa_link link;
    uint8_t berth; // Or 0.
} group_stop;

// The first stop is its place at rest. With no other, the graph takes it to stay there.
typedef struct group_stops {
    uint32_t sector; // Its control sector.
    group_stop stops[STOA_NAV_MAX_STOPS];
    uint32_t count;
} group_stops;

// Nodes are placed with the groups that have stops taken away, and then note at which stops they
// are free. That is berth 0. A group that can be stood on has another berth for each stop, in which
// it alone is back. Those hold the nodes on it.
typedef struct berth_layout {
    stoa_sector_state *states;
    uint32_t group; // From 1.
    uint32_t stop;
} berth_layout;

typedef struct stoa__nav_builder {
    STOA_ARRAY(cell) cells;
    uint32_t *buckets;
    STOA_ARRAY(obstacle) obstacles; // From west to east.
    float widest_obstacle;
    float graze; // Map units by which a body may clip a ledge's corner, and slide past.
    bool frozen; // Looking for a cell adds none, so any thread may.
    bool swims;
    bool has_storeys;             // The level has slabs, plane portals or barriers.
    const stoa_barrier *barriers; // Or NULL.
    const stoa_sector *sectors;
    uint32_t group_count;
    group_stops *groups;
    uint32_t *group_of; // By control sector, from 1. NULL without groups.
    berth_layout berths[MAX_BERTHS];
    uint32_t berth_count;
    stoa_vec3 shifts[STOA_NAV_MAX_SHIFTS]; // Of edges through plane portals. The first is none.
    uint32_t shift_count;
    stoa_arena arena;
} builder;

// Appends to one of the graph's lists, or notes that it could not.
#define grow(graph, list, ...)                                                                     \
    (stoa_array_add((graph)->list, __VA_ARGS__) || ((graph)->truncated = true, false))

static inline stoa_space space_in(const stoa_nav_graph *graph, uint8_t berth) {
    return (stoa_space){graph->level, graph->internal->berths[berth].states};
}

static inline site site_of_node(const stoa_nav_node *node) {
    return (site){node->at, node->sector, node->berth};
}

static inline const stoa_nav_footing *footings_of(const stoa_nav_graph *graph,
                                                  const stoa_nav_node *node) {
    return &graph->footings.items[node->first_footing];
}

static inline bool stands_in(const stoa_nav_graph *graph, const stoa_nav_node *node,
                             uint32_t sector) {
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (footings_of(graph, node)[i].sector == sector) return true;
    return false;
}

// What lies within some reach of a place, by way of openings.
typedef struct nearby {
    struct nearby_wall {
        const stoa_wall *wall;
        stoa_vec2 way;  // To its nearest point,
        float distance; // and the length of that.
        bool bars;      // The body can never pass it.
    } walls[MAX_NEARBY];
    const obstacle *obstacles[MAX_NEARBY_OBSTACLES]; // At the body's height.
    uint32_t moving[MAX_NEARBY]; // Walls that may be near at a stop other than the berth's.
    const stoa_barrier *barriers[MAX_NEARBY];
    uint32_t wall_count, obstacle_count, moving_count, barrier_count;
    stoa_wall posed[MAX_NEARBY];
} nearby;

// survey.c

// `feet` is the height that tells which obstacles count, or NAN for the sector's own floor.
void stoa__look_around(const stoa_nav_graph *graph, site from, float feet, float reach,
                       nearby *found);

// At any of its stops.
bool stoa__is_wall_near(const stoa_nav_graph *graph, uint32_t wall, stoa_vec2 at, float reach);

// Lists the walls with switches within some reach of a place, in recesses too. Returns how many.
uint32_t stoa__find_switches(const stoa_nav_graph *graph, site from, float reach,
                             uint32_t found[MAX_NEARBY]);

// cells.c

// Where a straight step ends. It passes wall portals, but stays in its layer.
site stoa__step(const stoa_nav_graph *graph, site from, stoa_vec2 to);

stoa_vec2 stoa__middle_of(int32_t column, int32_t row);

static inline int32_t cell_of(float coordinate) {
    return (int32_t)floorf(coordinate / STOA_NAV_CELL);
}

// Gives a cell that has only its column, row, sector and berth the rest. A step past a wall can
// leak out of the level where a map's lines cross, and the grid would follow for ever. So after
// one, a new cell must be inside its sector.
cell stoa__find_cell(stoa_nav_graph *graph, cell key, bool near_wall);

// The key of the cell that a straight step reaches. Its sector is STOA_NONE if a wall is in the
// way.
cell stoa__step_to_cell(const stoa_nav_graph *graph, site from, int32_t column, int32_t row);

// The eight directions, and then none.
static const int8_t steps_around[STOA_NAV_DIRECTIONS + 1][2] = {
    {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {0, 0}};

// nodes.c

// Appends the nodes of the cell with this middle.
void stoa__place_nodes(stoa_nav_graph *graph, site middle);

// However their sectors move, two such nodes have one floor and one ceiling.
bool stoa__share_footings(const stoa_nav_graph *graph, const stoa_nav_node *a,
                          const stoa_nav_node *b);

// storeys.c

// Which floor a body stands on, where it has a choice.
typedef struct storey_choice {
    uint32_t sector; // It has a floor at this height;
    float feet;      // in the others, the body takes the highest that it can step on to.
    bool on_lifts;   // It is on any slab that moves, and not under it.
} storey_choice;

// Whether a sector has more to stand on, or to swim in, than its own floor.
static inline bool has_storeys(const stoa_nav_graph *graph, uint32_t sector) {
    return graph->internal->has_storeys && stoa_is_stacked(&graph->internal->sectors[sector]);
}

// Whether it is the control sector of any slab.
bool stoa__is_control(const stoa_nav_graph *graph, uint32_t sector);

// Adds a sector's floors to a list of up to `most`, and returns its new length.
uint32_t stoa__list_floors(const stoa_nav_graph *graph, site in, storey_choice *choices,
                           uint32_t count, uint32_t most);

// Appends what is under and over a node in a sector that it touches. False if it has too many.
bool stoa__add_footings(stoa_nav_graph *graph, stoa_nav_node *node, site touched,
                        storey_choice choice);

// Whether a fixed node has no room, or would have the body's middle well inside another layer.
bool stoa__is_needless(const stoa_nav_graph *graph, const stoa_nav_node *node);

// Whether a slab lies between two nodes, wherever it may be.
bool stoa__are_parted(const stoa_nav_graph *graph, const stoa_nav_node *from,
                      const stoa_nav_edge *edge);

// Whether the floor slopes down along an edge, so that a ledge is higher than its two ends show.
bool stoa__hides_ledge(const stoa_nav_graph *graph, const stoa_nav_node *from,
                       const stoa_nav_edge *edge);

// stops.c

// False for want of memory.
bool stoa__begin_stops(stoa_nav_graph *graph);
void stoa__note_stop(stoa_nav_graph *graph, stoa_plane_move move);
bool stoa__lay_out_berths(stoa_nav_graph *graph);

// The group, from 1, that has stops and moves a wall; or 0.
uint32_t stoa__stopping_group(const stoa_nav_graph *graph, uint32_t wall);

// Whether a place travels with a wall group, as its sector does or a slab that is there.
bool stoa__is_on_deck(const stoa_nav_graph *graph, site place, uint32_t group);

// It is an edge of slabs that roam, and leads to no other sector.
static inline bool is_roaming_edge(const stoa_wall *wall) {
    return wall->flags & STOA_WALL_MOVES && wall->behind == wall->sector;
}

// What a body at `from` touches through an opening.
static inline site site_behind(const stoa_wall *wall, site from) {
    stoa_vec2 at = stoa_closest_point(wall->start, wall->end, from.at);
    if (is_roaming_edge(wall))
        at = stoa_add_scaled(at, stoa_with_length(stoa_delta(from.at, at), 1), 0.125f);
    return (site){at, wall->behind, from.berth};
}

stoa_wall stoa__wall_at_stop(const stoa_nav_graph *graph, uint32_t index, uint32_t group,
                             uint32_t number);

// A bit for each stop of a group at which the body can go from one point to another. It stands at
// the height of `feet`.
uint32_t stoa__free_stops(const stoa_nav_graph *graph, const nearby *near, uint32_t number,
                          stoa_vec2 from, stoa_vec2 to, float feet);

// The groups of the moving walls nearby, once each. Returns how many.
uint32_t stoa__list_groups(const stoa_nav_graph *graph, const nearby *near,
                           uint32_t found[MAX_NEARBY]);

// The stops of a control sector's group at which a node is free.
uint32_t stoa__stops_at_node(const stoa_nav_graph *graph, const stoa_nav_node *node,
                             uint32_t sector);

// edges.c

// The node that is being given edges, and its surroundings in the berth and layer of their ends.
typedef struct edge_origin {
    uint32_t node;
    site start;
    nearby near;
} edge_origin;

// Adds an edge if the body can go straight to a point, which is in `sector` or over the edge's end.
void stoa__try_edge(stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 end,
                    uint32_t sector, stoa_nav_edge edge);

// barriers.c

// Adds those of a sector that stop bodies.
void stoa__find_barriers(const stoa_nav_graph *graph, uint32_t sector, stoa_vec2 at, float reach,
                         nearby *found);

stoa_vec2 stoa__nearest_on_barrier(const stoa_barrier *barrier, stoa_vec2 at);

static inline bool is_in_the_way(const stoa_nav_graph *graph, const stoa_barrier *barrier,
                                 float feet) {
    return barrier->top > feet + graph->body.step && barrier->bottom < feet + graph->body.height;
}

// Its floor and its ceiling are infinite if the node touches none.
stoa_nav_footing stoa__footing_on_barriers(const stoa_nav_graph *graph, const nearby *near,
                                           const stoa_nav_node *node, float feet);

// Whether an edge keeps clear of those that neither of its ends touches.
bool stoa__passes_barriers(const stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 end);

// layers.c and berths.c

void stoa__add_layer_edges(stoa_nav_graph *graph, const edge_origin *origin);
void stoa__add_berth_edges(stoa_nav_graph *graph, const edge_origin *origin);

// passage.c

stoa_nav_heights stoa__heights_as_they_stand(const stoa_sector_state *states);

uint32_t stoa__stops_of(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                        uint32_t sector);

static inline stoa_height_range range_at_rest(const stoa_nav_graph *graph,
                                              const stoa_nav_node *node) {
    stoa_nav_heights rest = stoa__heights_as_they_stand(stoa_level_at_rest(graph->level).sectors);
    return stoa_nav_range_at(graph, &rest, node);
}

static inline float distance_between_segments(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    if (stoa_straddles(a, b, c, d) && stoa_straddles(c, d, a, b)) return 0;
    return stoa_min(stoa_min(stoa_segment_distance(a, b, c), stoa_segment_distance(a, b, d)),
                    stoa_min(stoa_segment_distance(c, d, a), stoa_segment_distance(c, d, b)));
}

// As stoa_straddles, or with one of them on the line, give or take rounding.
static inline bool reaches_across(stoa_vec2 a, stoa_vec2 b, stoa_vec2 c, stoa_vec2 d) {
    stoa_vec2 run = stoa_delta(a, b);
    float first = stoa_cross(stoa_delta(a, c), run), second = stoa_cross(stoa_delta(a, d), run);
    return stoa_min(first, second) <= 1 && stoa_max(first, second) >= -1;
}

// False if a short step from the place that was looked around surely meets no wall. That spares a
// ray.
static inline bool may_meet_wall(const nearby *near, stoa_vec2 from, stoa_vec2 to) {
    float reach = stoa_distance(from, to) + 1;
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        if (near->walls[i].distance <= reach && reaches_across(wall->start, wall->end, from, to) &&
            reaches_across(from, to, wall->start, wall->end))
            return true;
    }
    return false;
}
