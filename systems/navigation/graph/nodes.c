// Places the nodes of one cell.
#include "graph/builder.h"

// Map units beyond the body's radius: what a node would like, and what it must have.
#define ROOMY 2.0f
#define TIGHT 0.125f
#define MAX_CLEARANCE 32.0f

enum {
    PUSHES = 4,
    MAX_FOOTINGS = 16
};

// Whether an opening may stop one who stands on the floor of `sector`.
static bool may_stop(const stoa_nav_graph *graph, const stoa_wall *wall, uint32_t sector,
                     stoa_vec2 at) {
    if (wall->link != STOA_NONE || wall->behind == sector ||
        stoa_cross(stoa_delta(wall->start, at), stoa_delta(wall->start, wall->end)) < 0)
        return false;
    if (graph->moves[sector] || graph->moves[wall->behind]) return true;
    stoa_space rest = stoa_level_at_rest(graph->level);
    double feet = stoa_floor_at(rest, sector, at.x, at.y);
    return stoa_floor_at(rest, wall->behind, at.x, at.y) > feet + graph->body.step ||
           stoa_ceiling_at(rest, wall->behind, at.x, at.y) < feet + graph->body.height;
}

static bool push_from(stoa_vec2 *at, stoa_vec2 point, float distance) {
    if (stoa_distance(*at, point) >= distance - TIGHT / 2) return false;
    *at = stoa_add_scaled(point, stoa_with_length(stoa_delta(point, *at), distance), 1);
    return true;
}

// Returns whether the point has come to rest with this margin.
static bool push_clear(const stoa_nav_graph *graph, const nearby *near, const bool *stops,
                       float margin, stoa_vec2 *at) {
    float radius = graph->body.radius + margin;
    for (int round = 0; round < PUSHES; round++) {
        bool pushed = false;
        for (uint32_t i = 0; i < near->wall_count; i++) {
            const stoa_wall *wall = near->walls[i].wall;
            if (stops[i])
                pushed |= push_from(at, stoa_closest_point(wall->start, wall->end, *at), radius);
        }
        for (uint32_t i = 0; i < near->obstacle_count; i++)
            if (!near->obstacles[i]->breaks)
                pushed |=
                    push_from(at, near->obstacles[i]->at, radius + near->obstacles[i]->radius);
        if (!pushed) return true;
    }
    return false;
}

static bool add_footing(stoa_nav_graph *graph, stoa_nav_node *node, uint32_t sector, stoa_vec2 at) {
    if (stands_in(graph, node, sector)) return true;
    stoa_space rest = stoa_level_at_rest(graph->level);
    node->fixed &= !graph->moves[sector];
    stoa_nav_footing under = {
        sector, (float)(stoa_floor_at(rest, sector, at.x, at.y) - rest.sectors[sector].floor),
        (float)(stoa_ceiling_at(rest, sector, at.x, at.y) - rest.sectors[sector].ceiling)};
    return node->footing_count < MAX_FOOTINGS && grow(graph, footings, under) &&
           ++node->footing_count;
}

static void add_switches(stoa_nav_graph *graph, stoa_nav_node *node) {
    uint32_t walls[MAX_NEARBY];
    uint32_t count =
        stoa__find_switches(graph, node->at, node->sector, STOA_NAV_SWITCH_RANGE, walls);
    while (node->switch_count < count && grow(graph, switches, walls[node->switch_count]))
        node->switch_count++;
}

static void add_node(stoa_nav_graph *graph, const nearby *near, stoa_vec2 at, uint32_t sector) {
    stoa_nav_node node = {.at = at,
                          .fixed = true,
                          .sector = sector,
                          .first_footing = graph->footings.count,
                          .first_switch = graph->switches.count,
                          .cell = graph->internal->cells.count};
    float clearance = MAX_CLEARANCE;
    bool may_have_switches = false;
    bool fits = add_footing(graph, &node, sector, at);
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        stoa_vec2 nearest = stoa_closest_point(wall->start, wall->end, at);
        float distance = stoa_distance(at, nearest);
        clearance = stoa_min(clearance, distance - graph->body.radius);
        may_have_switches |= (near->walls[i].bars && wall->behind != STOA_NONE) ||
                             stoa_nav_first_trigger(graph, wall) != STOA_NONE;

        if (distance < graph->body.radius && !near->walls[i].bars && wall->link == STOA_NONE)
            fits &= add_footing(graph, &node, wall->behind, nearest);
    }
    for (uint32_t i = 0; i < near->obstacle_count; i++) {
        float spare = stoa_distance(at, near->obstacles[i]->at) - near->obstacles[i]->radius -
                      graph->body.radius;
        clearance = stoa_min(clearance, spare);
        node.cluttered |= near->obstacles[i]->breaks && spare < ROOMY;
    }
    node.clearance = (uint8_t)stoa_max(clearance, 0);
    if (may_have_switches) add_switches(graph, &node);
    graph->truncated |= graph->nodes.count == STOA_NAV_MAX_NODES;
    if (fits && graph->nodes.count < STOA_NAV_MAX_NODES) (void)grow(graph, nodes, node);
}

static bool find_spot(const stoa_nav_graph *graph, const nearby *near, const bool *stops,
                      stoa_place middle, stoa_place *node) {
    stoa_vec2 at = stoa_xy(middle.position);
    if (!push_clear(graph, near, stops, ROOMY, &at) && !push_clear(graph, near, stops, TIGHT, &at))
        return false;
    *node = middle;
    float pushed = stoa_distance(at, stoa_xy(middle.position));
    node->position = stoa_with_z(at, 0);
    if (pushed > 0 && may_meet_wall(near, stoa_xy(middle.position), at))
        *node = stoa_follow(stoa_level_at_rest(graph->level), middle, stoa_with_z(at, 0), NULL);
    return pushed <= STOA_NAV_CELL + ROOMY && stoa_distance(stoa_xy(node->position), at) < TIGHT;
}

void stoa__place_nodes(stoa_nav_graph *graph, stoa_vec2 middle, uint32_t sector) {
    nearby near;
    stoa__look_around(graph, middle, sector, STOA_NAV_SWITCH_RANGE + ROOMY, &near);
    bool stops[MAX_NEARBY], has_ledge = false;
    for (uint32_t i = 0; i < near.wall_count; i++) stops[i] = near.walls[i].bars;
    stoa_place from = {stoa_with_z(middle, 0), sector}, first, second;
    if (!find_spot(graph, &near, stops, from, &first)) return;
    add_node(graph, &near, stoa_xy(first.position), first.sector);

    for (uint32_t i = 0; i < near.wall_count; i++) {
        const stoa_wall *wall = near.walls[i].wall;
        if (!stops[i]) has_ledge |= stops[i] = may_stop(graph, wall, sector, middle);
    }
    if (has_ledge && find_spot(graph, &near, stops, from, &second) &&
        stoa_distance(stoa_xy(first.position), stoa_xy(second.position)) > TIGHT)
        add_node(graph, &near, stoa_xy(second.position), second.sector);
}
