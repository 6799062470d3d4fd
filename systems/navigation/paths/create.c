// Grows a map's whole graph, and sorts its edges by whether they can change.
#include "paths/regions.h"

// Map units by which a line may miss a node that has all eight neighbours: most of the way to them.
#define OPEN_STRAYING 12.0f

// Every space in which a body fits has a wall beside it.
static void grow_whole(stoa_nav_graph *graph) {
    graph->internal->graze = 0; // It would let in gaps that are just too narrow.
    for (uint32_t i = 0; i < stoa_level_wall_count(graph->level) && !graph->truncated; i++) {
        const stoa_wall *wall = &graph->walls[i];
        stoa_vec2 run = stoa_delta(wall->start, wall->end), inward = {run.y, -run.x};
        stoa_vec2 seed = stoa_add_scaled(stoa_add_scaled(wall->start, run, 0.5f),
                                         stoa_with_length(inward, 1), 1);
        if (stoa_sector_contains(stoa_level_at_rest(graph->level), wall->sector, seed))
            stoa__nodes_around(graph, seed, wall->sector, (uint32_t[STOA_NAV_MAX_ENTRIES]){0});
    }
    for (uint32_t i = 0; i < graph->nodes.count && !graph->truncated; i++)
        stoa_nav_expand(graph, i);
    graph->internal->frozen = true;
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
            if (kind != EDGE_WALK || !is_whole) continue;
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
    place.position.z = (float)stoa_floor_at(stoa_level_at_rest(graph->level), place.sector,
                                            place.position.x, place.position.y);
    stoa_nav_entry entries[STOA_NAV_MAX_ENTRIES], best = {STOA_NONE, .distance = INFINITY};
    for (uint32_t i = 0, count = stoa_nav_entries(graph, rest, place, entries); i < count; i++)
        if (entries[i].distance < best.distance) best = entries[i];
    return best.node;
}

static void find_handles(const stoa_nav_graph *graph, bool *has_handle) {
    for (uint32_t wall = 0; wall < stoa_level_wall_count(graph->level); wall++) {
        for (uint32_t i = stoa_nav_first_trigger(graph, &graph->walls[wall]); i != STOA_NONE;
             i = graph->next_trigger[i]) {
            stoa_trigger_action_kind kind = graph->map->triggers[i].action.kind;
            has_handle[graph->walls[wall].sector] |= kind == STOA_DO_DOOR || kind == STOA_DO_LIFT;
        }
    }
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
    navigation->has_handle = stoa_arena_zeroed(arena, graph->sector_count, sizeof(bool));
    if (graph->truncated || !navigation->has_handle || !navigation->nodes ||
        !navigation->edge_kinds || !navigation->landings)
        return stoa_fail_memory(err);
    find_handles(graph, navigation->has_handle);
    stoa_nav_heights rest = {range_as_it_stands,
                             .context = stoa_level_at_rest(graph->level).sectors};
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
    free(navigation->portal_exits.items);
    free(navigation->teleport_exits.items);
    stoa_arena_release(&navigation->arena);
    free(navigation);
}
