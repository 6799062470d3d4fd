#include "paths/regions.h"

#include <stoa/private/trigger.h>

#define TILE 128.0f // Map units. Larger tiles make the coarse search quicker, and the fine slower.

uint32_t stoa__next_teleport(const stoa_nav_graph *graph, const stoa_nav_edge *edge,
                             uint32_t after) {
    if (edge->wall == STOA_NONE) return STOA_NONE;
    uint32_t i = after == STOA_NONE ? stoa_nav_first_trigger(graph, &graph->walls[edge->wall])
                                    : graph->next_trigger[after];
    for (; i != STOA_NONE; i = graph->next_trigger[i])
        if (stoa_whens_for(&graph->map->triggers[i], graph->body.monster) & STOA_WHEN_CROSSED &&
            stoa_nav_is_front(graph, edge->wall) &&
            stoa_specials_destination(graph->specials, i).sector != STOA_NONE)
            return i;
    return STOA_NONE;
}

static bool share_tile(stoa_vec2 a, stoa_vec2 b) {
    return floorf(a.x / TILE) == floorf(b.x / TILE) && floorf(a.y / TILE) == floorf(b.y / TILE);
}

// A body that can stand at one end of such an edge can walk to the other.
static void settle_level_edges(stoa_navigation *navigation) {
    const stoa_nav_graph *graph = navigation->graph;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const stoa_nav_node *node = &graph->nodes.items[i];
        for (uint32_t k = node->first_edge; !node->fixed && k < node->first_edge + node->edge_count;
             k++) {
            const stoa_nav_edge *edge = &graph->edges.items[k];
            if (stoa__share_footings(graph, node, &graph->nodes.items[edge->to]) &&
                !may_jump(graph, edge))
                navigation->edge_kinds[k] = EDGE_WALK;
        }
    }
}

static bool walks_to(const stoa_navigation *navigation, uint32_t from, uint32_t to) {
    const stoa_nav_node *node = &navigation->graph->nodes.items[from];
    for (uint32_t k = node->first_edge; k < node->first_edge + node->edge_count; k++)
        if (navigation->graph->edges.items[k].to == to)
            return navigation->edge_kinds[k] == EDGE_WALK;
    return false;
}

// Floods a new region from a node, and lists its nodes in `members`.
static region flood(stoa_navigation *navigation, uint32_t seed, uint32_t *members) {
    const stoa_nav_graph *graph = navigation->graph;
    uint32_t count = 0;
    double x = 0, y = 0;
    members[count++] = seed;
    navigation->nodes[seed].region = navigation->regions.count;
    for (uint32_t i = 0; i < count; i++) {
        const stoa_nav_node *node = &graph->nodes.items[members[i]];
        navigation->nodes[members[i]].rank = i;
        x += node->at.x;
        y += node->at.y;
        for (uint32_t k = node->first_edge; k < node->first_edge + node->edge_count; k++) {
            uint32_t to = graph->edges.items[k].to;
            if (navigation->edge_kinds[k] != EDGE_WALK ||
                navigation->nodes[to].region != STOA_NONE ||
                !share_tile(node->at, graph->nodes.items[to].at) ||
                !walks_to(navigation, to, members[i]))
                continue;
            navigation->nodes[to].region = navigation->regions.count;
            members[count++] = to;
        }
    }
    return (region){{(float)(x / count), (float)(y / count)}, .node_count = count};
}

static bool share_heights(const stoa_nav_graph *graph, const stoa_nav_node *a,
                          const stoa_nav_node *b) {
    if (!a->fixed || !b->fixed) return stoa__share_footings(graph, a, b);
    stoa_height_range ours = range_at_rest(graph, a), theirs = range_at_rest(graph, b);
    return ours.low == theirs.low && ours.high == theirs.high && ours.ceiling == theirs.ceiling;
}

// Whether one at `b` can set off every door and lift under `to` that one at `a` can.
static bool touches_as_much(const stoa_navigation *navigation, const stoa_nav_node *a,
                            const stoa_nav_node *b, const stoa_nav_node *to) {
    const stoa_nav_graph *graph = navigation->graph;
    for (uint32_t k = 0; k < to->footing_count; k++) {
        uint32_t sector = footings_of(graph, to)[k].sector;
        for (uint32_t i = navigation->first_handle[sector];
             i < navigation->first_handle[sector + 1]; i++)
            if (stoa__can_work(graph, a, navigation->handles.items[i]) &&
                !stoa__can_work(graph, b, navigation->handles.items[i]))
                return false;
    }
    return true;
}

// Whether a known link is open whenever this one is.
static bool stands_for(const stoa_navigation *navigation, region_link known, region_link link) {
    const stoa_nav_graph *graph = navigation->graph;
    if (known.to != link.to || known.kind != link.kind) return false;
    if (link.kind != EDGE_VARIES) return true;
    const stoa_nav_node *nodes = graph->nodes.items;
    const stoa_nav_edge *ours = &graph->edges.items[link.edge],
                        *theirs = &graph->edges.items[known.edge];
    return (ours->wall == theirs->wall || (!link.may_jump && !known.may_jump)) &&
           (nodes[link.from].sector == nodes[ours->to].sector) ==
               (nodes[known.from].sector == nodes[theirs->to].sector) &&
           share_heights(graph, &nodes[link.from], &nodes[known.from]) &&
           share_heights(graph, &nodes[ours->to], &nodes[theirs->to]) &&
           touches_as_much(navigation, &nodes[link.from], &nodes[known.from], &nodes[ours->to]);
}

static bool is_redundant(const stoa_navigation *navigation, uint32_t first_link, region_link link) {
    for (uint32_t i = first_link; i < navigation->links.count; i++)
        if (stands_for(navigation, navigation->links.items[i], link)) return true;
    return link.kind == EDGE_SHUT;
}

static bool link_node(stoa_navigation *navigation, uint32_t index, region *home) {
    const stoa_nav_graph *graph = navigation->graph;
    const stoa_nav_node *node = &graph->nodes.items[index];
    for (uint32_t k = node->first_edge; k < node->first_edge + node->edge_count; k++) {
        const stoa_nav_edge *edge = &graph->edges.items[k];
        region_link link = {index, k, navigation->nodes[edge->to].region, navigation->edge_kinds[k],
                            may_jump(graph, edge)};
        if ((link.to == navigation->nodes[index].region && !link.may_jump) ||
            is_redundant(navigation, home->first_link, link))
            continue;
        if (!stoa_array_add(navigation->links, link) ||
            (stoa_nav_is_portal(graph, edge) &&
             !stoa_array_add(navigation->portal_exits, navigation->regions.items[link.to].centre)))
            return false;
        home->link_count++;
    }
    return true;
}

// `members` has room for every node.
static bool divide(stoa_navigation *navigation, uint32_t *members) {
    for (uint32_t i = 0, listed = 0; i < navigation->graph->nodes.count; i++) {
        if (navigation->nodes[i].region != STOA_NONE) continue;
        region made = flood(navigation, i, members + listed);
        if (!stoa_array_add(navigation->regions, made)) return false;
        listed += made.node_count;
    }
    for (uint32_t i = 0; i < navigation->regions.count; i++) {
        region *home = &navigation->regions.items[i];
        home->first_link = navigation->links.count;
        for (uint32_t k = 0; k < home->node_count; k++)
            if (!link_node(navigation, *members++, home)) return false;
    }
    for (uint32_t i = 0; i < navigation->graph->map->trigger_count; i++) {
        uint32_t landing = navigation->landings[i];
        if (landing != STOA_NONE &&
            !stoa_array_add(navigation->teleport_exits,
                            navigation->regions.items[navigation->nodes[landing].region].centre))
            return false;
    }
    return true;
}

bool stoa__find_regions(stoa_navigation *navigation) {
    settle_level_edges(navigation);
    uint32_t *members = calloc(navigation->graph->nodes.count + 1, sizeof *members);
    bool done = members && divide(navigation, members);
    free(members);
    return done;
}
