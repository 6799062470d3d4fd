#include "planner.h"

#include <string.h>

// Costs, in map units of walking.
enum {
    FAILURE_COST = 150,
    DROP_COST = 24,
    LEDGE_COST = 24,
    JUMP_COST = 600,
    HARM_COST = 20, // For each hit point that a floor takes at a time, at each node.
};

bool planner_create(planner *planner, stoa_nav_graph *graph, heights *known, stoa_arena *arena) {
    *planner = (struct planner){
        .graph = graph,
        .known = known,
        .tried = stoa_arena_zeroed(arena, graph->map->trigger_count, sizeof(attempts)),
        .first_blocked = stoa_arena_take(arena, graph->sector_count, sizeof(uint32_t))};
    return planner->tried && planner->first_blocked;
}

void planner_release(planner *planner) {
    free(planner->targets.items);
    free(planner->goals.items);
    free(planner->failures.items);
    free(planner->known_costs.items);
    stoa_search_release(&planner->search);
    free(planner->blocked.items);
    free(planner->shootables.items);
}

void planner_note_failure(planner *planner, uint32_t node) {
    enum {
        MOST = 100
    };
    if (stoa_array_extend(planner->failures, node + 1) && planner->failures.items[node] < MOST)
        planner->failures.items[node]++;
}

void planner_offer(planner *planner, uint32_t index, stoa_search_label way) {
    if (!stoa_search_improves(&planner->search, index, way.cost)) return;
    __builtin_prefetch(&planner->graph->nodes.items[index]); // For when it is settled.
    uint32_t failures = failures_at(planner, index);
    way.cost += failures * failures * FAILURE_COST;
    uint32_t damage = planner->desc.mortal
                          ? planner->floors[planner->graph->nodes.items[index].sector].damage
                          : 0;
    way.cost += (damage < 20 ? damage : 20) * HARM_COST;
    stoa_search_offer(&planner->search, index, way, 0);
}

// Enters the graph by the nodes that are nearest to a place, in height too.
void planner_enter(planner *planner, stoa_place place, stoa_search_label way) {
    stoa_nav_entry entries[STOA_NAV_MAX_ENTRIES];
    stoa_nav_heights now = heights_given(planner->known, AS_IT_STANDS);
    uint32_t count = stoa_nav_entries(planner->graph, &now, place, entries);
    for (uint32_t i = 0; i < count; i++)
        entries[i].distance += (float)failures_at(planner, entries[i].node);
    count = stoa_nav_keep_nearest(entries, count);
    for (uint32_t i = 0; i < count; i++) {
        stoa_search_label entry = way;
        entry.cost += (uint32_t)entries[i].distance;
        planner_offer(planner, entries[i].node, entry);
    }
}

static void follow_edge(planner *planner, uint32_t from, uint32_t index, stoa_search_label here) {
    stoa_nav_edge way = planner->graph->edges.items[index];
    stoa_search_label next = {.cost = here.cost + way.cost, from, index, here.state, STOA_NONE};
    uint32_t known =
        !way.level && index < planner->known_costs.count ? planner->known_costs.items[index] : 0;
    if (known) {
        next.cost += known - 1;
    } else if (!way.level) {
        stoa_passage kind =
            heights_passage(planner->known, &planner->graph->nodes.items[from], &way, here.state);
        if (kind != STOA_PASSAGE_WALK && planner->desc.optimistic)
            openers_try(planner, from, index);
        if (!is_passable(planner, kind) || !goals_on_edge(planner, from, index, STOA_NONE)) return;
        if (kind == STOA_PASSAGE_DROP && planner->desc.jumps) jumps_try(planner, from, index);
        next.cost += kind == STOA_PASSAGE_DROP   ? DROP_COST
                     : kind == STOA_PASSAGE_JUMP ? JUMP_COST
                                                 : 0;
        const stoa_nav_node *nodes = planner->graph->nodes.items;
        uint8_t extra = heights_overhang(planner->known, &nodes[way.to]) ? LEDGE_COST : 0;
        next.cost += extra;
        if (kind == STOA_PASSAGE_WALK && way.wall == STOA_NONE && nodes[from].fixed &&
            nodes[way.to].fixed && stoa_array_extend(planner->known_costs, index + 1))
            planner->known_costs.items[index] = extra + 1;
    }
    planner_offer(planner, way.to, next);
}

static void settle(planner *planner, uint32_t index) {
    goals_at_node(planner, index);
    stoa_nav_expand(planner->graph, index);
    stoa_nav_node spot = planner->graph->nodes.items[index];
    stoa_search_label here = planner->search.labels.items[index];
    for (uint32_t i = spot.first_edge; i < spot.first_edge + spot.edge_count; i++) {
        const stoa_nav_edge *way = &planner->graph->edges.items[i];
        bool may_be_ledge = planner->desc.jumps && !way->level;
        bool matters = way->level
                           ? stoa_search_improves(&planner->search, way->to, here.cost + way->cost)
                           : !stoa_search_is_closed(&planner->search, way->to);
        if (matters || may_be_ledge || way->wall != STOA_NONE) follow_edge(planner, index, i, here);
    }
}

uint32_t planner_run(planner *planner, const stoa_world *world, planner_desc desc) {
    const stoa_nav_graph *graph = planner->graph;
    planner->desc = desc;
    planner->space = (stoa_space){graph->level, stoa_read_all(world, stoa_sector_state, NULL)};
    planner->floors = stoa_read_all(world, stoa_sector_status, NULL);
    planner->keys = desc.keys;
    planner->reached = STOA_NONE;
    stoa_search_begin(&planner->search);
    planner->blocked.count = 0;
    memset(planner->first_blocked, 0xff, graph->sector_count * sizeof(uint32_t));
    heights_forget(planner->known);
    if (!goals_reset(planner)) return STOA_NONE;

    planner_enter(planner, desc.from,
                  (stoa_search_label){.from = STOA_NONE, STOA_NONE, STOA_NONE, STOA_NONE});
    while (planner->reached == STOA_NONE) {
        uint32_t index = stoa_search_next(&planner->search);
        if (index == STOA_NONE ||
            (desc.limit && planner->search.labels.items[index].cost > desc.limit))
            break;
        settle(planner, index);
    }
    return planner->reached;
}
