// Grows a map's whole graph, and sorts its edges by whether they can change.
#include "paths/regions.h"

#include <stoa/standing.h>

// Map units by which a line may miss a node that has all eight neighbours: most of the way to them.
#define OPEN_STRAYING 12.0f

// Every space in which a body fits has a wall beside it.
static void sow(stoa_nav_graph *graph, uint32_t index, uint8_t berth) {
    stoa_space space = space_in(graph, berth);
    stoa_wall wall = stoa_space_wall(space, index);
    stoa_vec2 run = stoa_delta(wall.start, wall.end), inward = {run.y, -run.x};
    site seed = {
        stoa_add_scaled(stoa_add_scaled(wall.start, run, 0.5f), stoa_with_length(inward, 1), 1),
        wall.sector, berth};
    if (!stoa_sector_contains(space, seed.sector, seed.at)) return;
    for (int i = 0; i <= STOA_NAV_DIRECTIONS; i++)
        stoa__find_cell(graph,
                        stoa__step_to_cell(graph, seed, cell_of(seed.at.x) + steps_around[i][0],
                                           cell_of(seed.at.y) + steps_around[i][1]),
                        true);
}

static void grow_whole(stoa_nav_graph *graph) {
    builder *own = graph->internal;
    own->graze = 0; // It would let in gaps that are just too narrow.
    for (uint32_t i = 0; i < stoa_level_wall_count(graph->level) && !graph->truncated; i++)
        sow(graph, i, 0);
    for (uint32_t berth = 1, count; berth < own->berth_count; berth++) {
        const uint32_t *walls =
            stoa_level_group_walls(graph->level, own->berths[berth].group, &count);
        for (uint32_t i = 0; i < count; i++) sow(graph, walls[i], (uint8_t)berth);
    }
    for (uint32_t i = 0; i < graph->nodes.count && !graph->truncated; i++)
        stoa_nav_expand(graph, i);
    own->frozen = true;
}

static edge_kind kind_of(const stoa_nav_graph *graph, const stoa_nav_node *from,
                         const stoa_nav_edge *edge) {
    if (!from->fixed || !graph->nodes.items[edge->to].fixed || may_jump(graph, edge))
        return EDGE_VARIES;
    stoa_passage passage = stoa__passage_now(graph, stoa_level_at_rest(graph->level), from, edge);
    return passage == STOA_PASSAGE_WALK   ? EDGE_WALK
           : passage == STOA_PASSAGE_DROP ? EDGE_DROP
                                          : EDGE_SHUT;
}

// False for want of memory.
static bool sort_edges(stoa_navigation *navigation, const stoa_nav_heights *rest) {
    const stoa_nav_graph *graph = navigation->graph;
    float *floors = calloc(graph->nodes.count + 1, sizeof *floors);
    if (!floors) return false;
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        floors[i] = stoa_nav_range_at(graph, rest, &graph->nodes.items[i]).low;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const stoa_nav_node *node = &graph->nodes.items[i];
        uint32_t open = 0; // A bit for each direction.
        float lowest = floors[i], highest = floors[i];
        for (uint32_t k = node->first_edge; k < node->first_edge + node->edge_count; k++) {
            const stoa_nav_edge *edge = &graph->edges.items[k];
            edge_kind kind = kind_of(graph, node, edge);
            navigation->edge_kinds[k] = (uint8_t)kind;
            stoa_vec2 step = stoa_delta(node->at, graph->nodes.items[edge->to].at);
            bool is_whole = (step.x == 0 || fabsf(step.x) == STOA_NAV_CELL) &&
                            (step.y == 0 || fabsf(step.y) == STOA_NAV_CELL);
            if (kind != EDGE_WALK || !is_whole || edge->direction > STOA_NAV_DIRECTIONS) continue;
            open |= 1u << edge->direction;
            lowest = stoa_min(lowest, floors[edge->to]);
            highest = stoa_max(highest, floors[edge->to]);
        }
        bool is_open = (uint8_t)open == UINT8_MAX && highest - lowest <= graph->body.step;
        float straying = (float)node->clearance * 0.75f + 1;
        navigation->nodes[i] =
            (node_info){.region = STOA_NONE,
                        .straying = is_open ? stoa_max(straying, OPEN_STRAYING) : straying};
    }
    free(floors);
    return true;
}

static uint32_t find_landing(stoa_nav_graph *graph, const stoa_nav_heights *rest,
                             uint32_t trigger) {
    stoa_place place = graph->specials ? stoa_specials_destination(graph->specials, trigger)
                                       : (stoa_place){.sector = STOA_NONE};
    if (place.sector == STOA_NONE) return STOA_NONE;
    stoa_vec3 *at = &place.position;
    at->z += (float)stoa_floor_at(stoa_level_at_rest(graph->level), place.sector, at->x, at->y);
    place = stoa_on_floor(stoa_level_at_rest(graph->level), place, graph->body.height);
    stoa_nav_entry entries[STOA_NAV_MAX_ENTRIES], best = {STOA_NONE, .distance = INFINITY};
    for (uint32_t i = 0, count = stoa_nav_entries(graph, rest, place, entries); i < count; i++)
        if (entries[i].distance < best.distance) best = entries[i];
    return best.node;
}

static bool build(stoa_navigation *navigation, const stoa_nav_desc *desc, stoa_error *err) {
    stoa_arena *arena = &navigation->arena;
    stoa_nav_graph *graph = navigation->graph = stoa_arena_zeroed(arena, 1, sizeof *graph);
    if (!graph) return stoa_fail_memory(err);
    if (!stoa_nav_graph_begin(graph, desc, NULL, err)) return false;
    grow_whole(graph);
    if (graph->nodes.count == STOA_NAV_MAX_NODES)
        return stoa_fail(err, STOA_ERR_LIMIT,
                         "%s: too large for paths, which cover %d cells of %g map units square",
                         desc->map->name, STOA_NAV_MAX_NODES, (double)STOA_NAV_CELL);
    navigation->nodes = stoa_arena_take(arena, graph->nodes.count, sizeof(node_info));
    navigation->edge_kinds = stoa_arena_take(arena, graph->edges.count, 1);
    navigation->landings = stoa_arena_take(arena, desc->map->trigger_count, sizeof(uint32_t));
    if (graph->truncated || !stoa__find_handles(navigation) || !navigation->nodes ||
        !navigation->edge_kinds || !navigation->landings)
        return stoa_fail_memory(err);
    stoa_nav_heights rest = stoa__heights_as_they_stand(stoa_level_at_rest(graph->level).sectors);
    for (uint32_t i = 0; i < desc->map->trigger_count; i++)
        navigation->landings[i] = find_landing(graph, &rest, i);
    return (sort_edges(navigation, &rest) && stoa__find_regions(navigation)) ||
           stoa_fail_memory(err);
}

stoa_navigation *stoa_navigation_create(const stoa_nav_desc *desc, stoa_error *err) {
    stoa_navigation *navigation = calloc(1, sizeof *navigation);
    if (navigation) navigation->agent_type = desc->agent_type;
    if (navigation ? build(navigation, desc, err) : stoa_fail_memory(err)) return navigation;
    stoa_navigation_destroy(navigation);
    return NULL;
}

void stoa_navigation_destroy(stoa_navigation *navigation) {
    if (!navigation) return;
    if (navigation->graph) stoa_nav_graph_release(navigation->graph);
    free(navigation->regions.items);
    free(navigation->links.items);
    free(navigation->handles.items);
    free(navigation->portal_exits.items);
    free(navigation->teleport_exits.items);
    stoa_arena_release(&navigation->arena);
    free(navigation);
}
