// What the graph's own files share: its grid, and what stands in the way near a place.
#pragma once

#include <stoa/nav_graph.h>
#include <stoa/vector_math.h>

enum {
    BUCKET_SIDE = 512, // The table of cells is a grid that wraps round.
    MAX_NEARBY = 192,
    MAX_NEARBY_OBSTACLES = 16
};

// A solid thing that stays where it is.
typedef struct obstacle {
    stoa_vec2 at;
    float radius;
    float base, height; // The base is above its sector's floor.
    uint32_t sector;
    bool breaks; // As a barrel does.
} obstacle;

typedef struct cell {
    int32_t column, row;
    uint32_t sector;
    uint32_t first_node, node_count;
    uint32_t next; // In its bucket, from 1.
} cell;

typedef struct stoa__nav_builder {
    STOA_ARRAY(cell) cells;
    uint32_t *buckets;
    STOA_ARRAY(obstacle) obstacles; // From west to east.
    float widest_obstacle;
    float graze; // Map units by which a body may clip a ledge's corner, and slide past.
    bool frozen; // Looking for a cell adds none, so any thread may.
    stoa_arena arena;
} builder;

// Appends to one of the graph's lists, or notes that it could not.
#define grow(graph, list, ...)                                                                     \
    (stoa_array_add((graph)->list, __VA_ARGS__) || ((graph)->truncated = true, false))

static inline bool is_portal(const stoa_nav_graph *graph, const stoa_nav_edge *edge) {
    return edge->wall != STOA_NONE && graph->walls[edge->wall].link != STOA_NONE;
}

static inline bool stands_in(const stoa_nav_graph *graph, const stoa_nav_node *node,
                             uint32_t sector) {
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (graph->footings.items[node->first_footing + i].sector == sector) return true;
    return false;
}

// Appends the nodes of the cell with this middle.
void stoa__place_nodes(stoa_nav_graph *graph, stoa_vec2 middle, uint32_t sector);

// Lists the nodes a straight step from a point, and returns how many.
uint32_t stoa__nodes_around(stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector,
                            uint32_t found[STOA_NAV_MAX_ENTRIES]);

// What lies within some reach of a place, by way of openings.
typedef struct nearby {
    struct nearby_wall {
        const stoa_wall *wall;
        float distance;
        bool bars; // The body can never pass it.
    } walls[MAX_NEARBY];
    const obstacle *obstacles[MAX_NEARBY_OBSTACLES]; // At the body's height.
    uint32_t wall_count, obstacle_count;
} nearby;

// Lists the walls with switches within some reach of a place, in recesses too. Returns how many.
uint32_t stoa__find_switches(const stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector,
                             float reach, uint32_t found[MAX_NEARBY]);

void stoa__look_around(const stoa_nav_graph *graph, stoa_vec2 at, uint32_t sector, float reach,
                       nearby *found);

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
