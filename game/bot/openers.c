// Lets an optimistic search through edges that a trigger would open.
#include "planner.h"

// Costs, in map units of walking.
enum {
    TRIGGER_COST = 96,
    RETRY_COST = 128,
    MOST_RETRIES = 64
};

// What shuts again will probably have done so before the bot has come this many map units.
#define SPRINT 1600.0f
#define LATE_FACTOR 12.0f

// Of going to the trigger and coming back to the node.
static uint32_t cost_with(const planner *planner, uint32_t from, uint32_t trigger) {
    const goal_state *own = &planner->goals.items[trigger];
    const stoa_nav_node *nodes = planner->graph->nodes.items;
    uint32_t cost = planner->search.labels.items[from].cost, tries = planner->tried[trigger].lately;
    if (tries > MOST_RETRIES) tries = MOST_RETRIES;
    float distance = stoa_distance(nodes[from].at, nodes[own->node].at);
    if (!own->lasts && distance > SPRINT) distance *= LATE_FACTOR;
    return (cost > own->cost ? cost : own->cost) + (uint32_t)distance + TRIGGER_COST +
           tries * tries * RETRY_COST;
}

static uint32_t assume(planner *planner, uint32_t trigger, uint32_t before) {
    return stoa_array_add(planner->known->assumptions, (assumption){trigger, before})
               ? planner->known->assumptions.count - 1
               : before;
}

static bool passes(planner *planner, stoa_search_label next) {
    stoa_nav_edge way = planner->graph->edges.items[next.edge];
    stoa_passage kind =
        heights_passage(planner->known, &planner->graph->nodes.items[next.from], &way, next.state);
    if (kind != STOA_PASSAGE_WALK && kind != STOA_PASSAGE_DROP) return false;
    next.cost += way.cost;
    if (goals_on_edge(planner, next.from, next.edge, next.trigger))
        planner_offer(planner, way.to, next);
    return true;
}

static bool try_trigger(planner *planner, uint32_t from, uint32_t way, uint32_t trigger) {
    uint32_t mark = planner->known->assumptions.count;
    uint32_t given = assume(planner, trigger, planner->search.labels.items[from].state);
    if (passes(planner, (stoa_search_label){
                            .cost = cost_with(planner, from, trigger), from, way, given, trigger}))
        return true;
    planner->known->assumptions.count = mark;
    return false;
}

static bool is_new_stop(const heights *known, stoa_plane_move move, uint32_t given) {
    return stoa_nav_stop_bit(known->graph, move.sector, move.shift, move.turn) &
           ~stops_of_group(known, move.sector, given);
}

// The cheapest trigger that would give more room in a sector, or STOA_NONE.
static uint32_t find_opener(const planner *planner, uint32_t from, uint32_t sector,
                            uint32_t given) {
    const heights *known = planner->known;
    stoa_height_range room = heights_of_sector(known, sector, given);
    uint32_t best = STOA_NONE;
    for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
         at = known->effects.items[at].next) {
        effect result = known->effects.items[at];
        bool opens = result.move.walls   ? is_new_stop(known, result.move, given)
                     : result.move.floor ? result.move.goal < room.low
                                         : result.move.goal > room.ceiling;
        if (opens && (best == STOA_NONE ||
                      cost_with(planner, from, result.trigger) < cost_with(planner, from, best)))
            best = result.trigger;
    }
    return best;
}

// Bars side by side, or doors back to back, may each have a trigger of their own.
static void try_together(planner *planner, uint32_t from, uint32_t way) {
    stoa_nav_node to = planner->graph->nodes.items[planner->graph->edges.items[way].to];
    stoa_search_label next = {
        .from = from, way, planner->search.labels.items[from].state, STOA_NONE};
    uint32_t mark = planner->known->assumptions.count;
    for (uint32_t i = 0; i < 2u * to.footing_count; i++) { // A floor and a ceiling each.
        uint32_t trigger = find_opener(
            planner, from, planner->graph->footings.items[to.first_footing + i / 2].sector,
            next.state);
        if (trigger == STOA_NONE) continue;
        uint32_t cost = cost_with(planner, from, trigger);
        next.state = assume(planner, trigger, next.state);
        if (cost < next.cost) continue;
        next.cost = cost;
        next.trigger = trigger;
    }
    if (planner->known->assumptions.count < mark + 2 || !passes(planner, next))
        planner->known->assumptions.count = mark;
}

void openers_try(planner *planner, uint32_t from, uint32_t way) {
    const stoa_nav_graph *graph = planner->graph;
    const heights *known = planner->known;
    const stoa_nav_node ends[2] = {graph->nodes.items[from],
                                   graph->nodes.items[graph->edges.items[way].to]};
    if (heights_passage(known, &ends[0], &graph->edges.items[way],
                        planner->search.labels.items[from].state) == STOA_PASSAGE_DROP)
        return;
    bool may_open = false, opened = false;
    for (const stoa_nav_node *end = ends; end < ends + 2; end++) {
        for (uint32_t i = 0; i < end->footing_count; i++) {
            uint32_t sector = graph->footings.items[end->first_footing + i].sector;
            if (!graph->moves[sector]) continue;
            if (stoa_array_add(planner->blocked,
                               (blocked_edge){from, way, planner->first_blocked[sector]}))
                planner->first_blocked[sector] = planner->blocked.count - 1;
            for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
                 at = known->effects.items[at].next) {
                opened |= try_trigger(planner, from, way, known->effects.items[at].trigger);
                may_open = true;
            }
        }
    }
    if (may_open && !opened) try_together(planner, from, way);
}

typedef struct adding {
    heights *known;
    uint32_t trigger;
} adding;

static bool add_effect(void *context, stoa_plane_move move) {
    const adding *task = context;
    heights *known = task->known;
    if (!stoa_array_add(known->effects,
                        (effect){task->trigger, move, known->first_effect[move.sector]}))
        return false;
    known->first_effect[move.sector] = known->effects.count - 1;
    return true;
}

void openers_add(planner *planner, uint32_t trigger) {
    heights *known = planner->known;
    uint32_t first = known->effects.count;
    stoa_specials_forecast(planner->graph->specials, planner->space, trigger, add_effect,
                           &(adding){known, trigger});
    for (uint32_t i = first, end = known->effects.count; i < end; i++) {
        stoa_plane_move move = known->effects.items[i].move;
        stoa_height_range now = known->soon[move.sector];
        planner->goals.items[trigger].lasts |=
            !move.returns && (move.walls   ? is_new_stop(known, move, STOA_NONE)
                              : move.floor ? move.goal < now.low || move.goal > now.high
                                           : move.goal != now.ceiling);
    }
    for (uint32_t i = first, end = known->effects.count; i < end; i++) {
        stoa_plane_move move = known->effects.items[i].move;
        for (uint32_t at = planner->first_blocked[move.sector]; at != STOA_NONE;
             at = planner->blocked.items[at].next) {
            blocked_edge shut = planner->blocked.items[at];
            if (!try_trigger(planner, shut.from, shut.edge, trigger))
                try_together(planner, shut.from, shut.edge);
        }
    }
}
