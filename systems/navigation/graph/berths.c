// Edges on to and off what travels, such as a ferry, and those that ride it from stop to stop.
#include "graph/builder.h"

#include <stoa/entities.h>
#include <stoa/groups.h>

enum {
    BOARDING_TICKS = 18 // Of its rest, that a body needs to get on.
};

// To the cells of another berth than the node's own. The steps are taken in the origin's.
static void add_edges_into(stoa_nav_graph *graph, const edge_origin *origin, uint8_t berth) {
    cell home = graph->internal->cells.items[graph->nodes.items[origin->node].cell];
    for (unsigned i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        cell key = stoa__step_to_cell(graph, origin->start, home.column + steps_around[i][0],
                                      home.row + steps_around[i][1]);
        key.berth = berth;
        cell next = stoa__find_cell(graph, key, true);
        for (uint32_t to = next.first_node; to < next.first_node + next.node_count; to++)
            stoa__try_edge(graph, origin, graph->nodes.items[to].at, graph->nodes.items[to].sector,
                           (stoa_nav_edge){to, STOA_NONE, .direction = (uint8_t)i});
    }
}

static void add_boarding_edges(stoa_nav_graph *graph, const edge_origin *origin) {
    uint32_t groups[MAX_NEARBY], count = stoa__list_groups(graph, &origin->near, groups);
    float feet = range_at_rest(graph, &graph->nodes.items[origin->node]).low;
    edge_origin ashore; // Too large to zero.
    ashore.node = origin->node;
    ashore.start = origin->start;
    for (uint32_t i = 0; i < count; i++) {
        const group_stops *group = &graph->internal->groups[groups[i] - 1];
        uint32_t free =
            stoa__stops_at_node(graph, &graph->nodes.items[origin->node], group->sector);
        for (uint32_t stop = 0; stop < group->count; stop++) {
            uint8_t berth = ashore.start.berth = group->stops[stop].berth;
            if (!berth || !(free >> stop & 1) ||
                !stoa_sector_contains(space_in(graph, berth), ashore.start.sector, ashore.start.at))
                continue;
            stoa__look_around(graph, ashore.start, feet, graph->body.radius + LONGEST_EDGE,
                              &ashore.near);
            if (ashore.near.wall_count) add_edges_into(graph, &ashore, berth);
        }
    }
}

// Whether the body stands only on what a group carries.
static bool is_aboard(const stoa_nav_graph *graph, const stoa_nav_node *node, uint32_t group) {
    const stoa_nav_footing *under = footings_of(graph, node);
    stoa_nav_heights rest = stoa__heights_as_they_stand(stoa_level_at_rest(graph->level).sectors);
    bool roams = stoa_level_groups(graph->level, NULL)[group - 1].roams;
    float lowest =
        roams ? range_at_rest(graph, node).low - 1 : -INFINITY; // What it passes over is lower.
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (!under[i].kind && stoa_nav_footing_range(&rest, &under[i]).low > lowest &&
            !stoa__is_control(graph, under[i].sector) &&
            graph->internal->sectors[under[i].sector].group != group)
            return false;
    return true;
}

// The node of a stop's berth at which a rider then stands, near enough; or STOA_NONE.
static uint32_t node_on_arrival(stoa_nav_graph *graph, const stoa_nav_node *rider, stoa_vec2 at,
                                uint8_t berth) {
    float feet = range_at_rest(graph, rider).low, least = 1.5f * STOA_NAV_CELL;
    uint32_t nearest = STOA_NONE;
    uint32_t sector =
        stoa_sector_near(space_in(graph, berth), (stoa_place){stoa_with_z(at, feet), rider->sector},
                         stoa_distance(rider->at, at));
    if (sector == STOA_NONE) sector = stoa_level_sector_at(graph->level, at);
    for (int i = 0; i <= STOA_NAV_DIRECTIONS; i++) {
        cell key = {cell_of(at.x) + steps_around[i][0], cell_of(at.y) + steps_around[i][1], sector,
                    .berth = berth};
        cell next = stoa__find_cell(graph, key, true);
        for (uint32_t k = next.first_node; k < next.first_node + next.node_count; k++) {
            const stoa_nav_node *node = &graph->nodes.items[k];
            if (stoa_distance(node->at, at) >= least ||
                fabsf(range_at_rest(graph, node).low - feet) > graph->body.step)
                continue;
            least = stoa_distance(node->at, at);
            nearest = k;
        }
    }
    return nearest;
}

static void add_rides(stoa_nav_graph *graph, uint32_t index) {
    stoa_nav_node rider = graph->nodes.items[index];
    berth_layout own = graph->internal->berths[rider.berth];
    if (!is_aboard(graph, &rider, own.group)) return;
    const group_stops *group = &graph->internal->groups[own.group - 1];
    stoa_link back = stoa_link_inverse(&group->stops[own.stop].link);
    stoa_vec3 at_rest = stoa_link_point(&back, stoa_with_z(rider.at, 0));
    for (const group_stop *stop = group->stops; stop < group->stops + group->count; stop++) {
        if (stop->berth == rider.berth) continue;
        stoa_vec2 end = stoa_xy(stoa_link_point(&stop->link, at_rest));
        stoa_nav_edge ride = {node_on_arrival(graph, &rider, end, stop->berth), STOA_NONE,
                              (uint16_t)stoa_min(stoa_distance(rider.at, end) + 1, UINT16_MAX),
                              .direction = STOA_NAV_RIDE};
        if (ride.to != STOA_NONE && graph->nodes.items[index].edge_count < UINT8_MAX &&
            grow(graph, edges, ride))
            graph->nodes.items[index].edge_count++;
    }
}

bool stoa_nav_misses_ride(const stoa_nav_graph *graph, const stoa_scope *scope,
                          const stoa_nav_node *from, const stoa_nav_edge *edge) {
    uint8_t berth = graph->nodes.items[edge->to].berth;
    if (!berth || from->berth) return false;
    size_t count;
    const stoa_wall_mover *movers = stoa_read_all(scope, stoa_wall_mover, &count);
    for (size_t i = 0; i < count; i++)
        if (movers[i].group == graph->internal->berths[berth].group)
            return !movers[i].halted && movers[i].resting < BOARDING_TICKS;
    return false;
}

void stoa__add_berth_edges(stoa_nav_graph *graph, const edge_origin *origin) {
    if (origin->start.berth) {
        add_edges_into(graph, origin, 0);
        add_rides(graph, origin->node);
    } else {
        add_boarding_edges(graph, origin);
    }
}
