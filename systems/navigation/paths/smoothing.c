// Pulls a path of grid steps taut: a waypoint is left out where a straight walk passes it by.
#include "paths/query.h"

#define OVERSHOOT 8.0f // Map units that a body aims beyond a portal or a teleport's line.

// Whether the graph has plain steps all along a line, which starts beside the node `at`.
static bool is_straight(const query *asked, stoa_vec2 start, uint32_t at, uint32_t last) {
    const stoa_nav_graph *graph = asked->graph;
    const stoa_nav_node *nodes = graph->nodes.items;
    stoa_vec2 heading = stoa_with_length(stoa_delta(start, nodes[last].at), 1);
    float length = stoa_distance(start, nodes[last].at);
    while (at != last) {
        stoa_vec2 here = stoa_delta(start, nodes[at].at);
        float progress = stoa_dot(heading, here), least = INFINITY;
        if (progress > length ||
            fabsf(stoa_cross(heading, here)) > asked->navigation->nodes[at].straying)
            return false;
        uint32_t next = STOA_NONE;
        for (uint32_t i = nodes[at].first_edge; i < nodes[at].first_edge + nodes[at].edge_count;
             i++) {
            uint32_t to = graph->edges.items[i].to;
            stoa_vec2 there = stoa_delta(start, nodes[to].at);
            float offset = fabsf(stoa_cross(heading, there));
            if (asked->navigation->edge_kinds[i] != EDGE_WALK ||
                stoa_dot(heading, there) <= progress || offset >= least)
                continue;
            next = to;
            least = to == last ? -1 : offset;
        }
        if (next == STOA_NONE || (next != last && stoa__is_occupied(asked, next))) return false;
        at = next;
    }
    return true;
}

// The furthest step up to `limit` that a straight walk reaches, found by doubling and then halving.
static uint32_t furthest(const query *asked, stoa_vec2 start, uint32_t first, uint32_t limit) {
    const step *steps = asked->memory->steps.items;
    uint32_t reached = first, failed = limit + 1;
    for (uint32_t stride = 8; reached + 1 < failed; stride *= 2) {
        uint32_t tried = failed <= limit            ? (reached + failed) / 2
                         : limit - reached > stride ? reached + stride
                                                    : limit;
        if (is_straight(asked, start, steps[first].to, steps[tried].to))
            reached = tried;
        else
            failed = tried;
    }
    return reached;
}

static stoa_waypoint waypoint_at(stoa_place place) {
    return (stoa_waypoint){place, .toward = stoa_xy(place.position), .trigger = STOA_NONE};
}

static stoa_waypoint waypoint_of(const query *asked, const step *taken) {
    const stoa_nav_graph *graph = asked->graph;
    const stoa_nav_node *node = &graph->nodes.items[taken->to];
    float floor = stoa_nav_range_at(graph, &asked->now, node).low;
    stoa_waypoint point = waypoint_at((stoa_place){stoa_with_z(node->at, floor), node->sector});
    if (taken->edge == STOA_NONE) return point;
    const stoa_nav_node *from = &graph->nodes.items[taken[-1].to];
    point.step = taken->kind;
    point.trigger = taken->trigger;
    point.may_change = !node->fixed || !from->fixed;
    point.toward = stoa_nav_edge_end(graph, &graph->edges.items[taken->edge]);
    if (point.step == STOA_STEP_PORTAL || point.step == STOA_STEP_TELEPORT)
        point.toward = stoa_add_scaled(
            point.toward, stoa_with_length(stoa_delta(from->at, point.toward), OVERSHOOT), 1);
    return point;
}

// Walks on from the last node towards the goal, as far as the level lets a body.
static bool add_goal(const query *asked) {
    path_memory *memory = asked->memory;
    stoa_waypoint *last = &memory->points.items[memory->points.count - 1];
    stoa_waypoint end = waypoint_at(
        stoa__walk(asked->graph, asked->space, last->place, stoa_xy(asked->desc.to.position)));
    if (end.place.sector == STOA_NONE ||
        stoa_distance(end.toward, stoa_xy(last->place.position)) > 4 * STOA_NAV_CELL)
        return true; // Through a portal.
    uint32_t node = memory->steps.items[memory->steps.count - 1].to;
    bool replaces =
        memory->points.count > 1 && last->step == STOA_STEP_WALK && !last->may_change &&
        stoa_distance(end.toward, last->toward) < asked->navigation->nodes[node].straying;
    memory->points.count -= replaces;
    return stoa_array_add(memory->points, end);
}

bool stoa__smooth(const query *asked) {
    path_memory *memory = asked->memory;
    const step *steps = memory->steps.items;
    if (!stoa_array_add(memory->points, waypoint_at(asked->desc.from))) return false;
    stoa_vec2 start = stoa_xy(asked->desc.from.position);
    bool is_at_node = false;
    for (uint32_t at = 0, limit = 0; !is_at_node || at + 1 < memory->steps.count;
         is_at_node = true) {
        if (limit < at) limit = at;
        while (limit + 1 < memory->steps.count &&
               asked->navigation->edge_kinds[steps[limit + 1].edge] == EDGE_WALK)
            limit++;
        uint32_t next = furthest(asked, start, at, limit);
        at = next == at && is_at_node ? at + 1 : next;
        if (!stoa_array_add(memory->points, waypoint_of(asked, &steps[at]))) return false;
        start = asked->graph->nodes.items[steps[at].to].at;
    }
    return asked->partial || add_goal(asked);
}
