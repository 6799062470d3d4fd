// Lets a hopeful search through edges that a trigger would open.
#include "bot/search.h"

// Costs, in map units of walking.
enum {
    TRIGGER_COST = 96,
    RETRY_COST = 128,
    MOST_RETRIES = 64
};

// What shuts again will probably have done so before a walker has come this many map units.
#define SPRINT 1600.0f
#define LATE_FACTOR 12.0f

// Of going to the trigger and coming back to the node.
static uint32_t cost_with(const search *seeker, uint32_t from, uint32_t trigger) {
    const chance *own = &seeker->chances.items[trigger];
    const node *nodes = seeker->ways->nodes.items;
    uint32_t cost = seeker->labels.items[from].cost, tries = seeker->tried[trigger].lately;
    if (tries > MOST_RETRIES) tries = MOST_RETRIES;
    float distance = gap(nodes[from].at, nodes[own->node].at);
    if (!own->lasts && distance > SPRINT) distance *= LATE_FACTOR;
    return (cost > own->cost ? cost : own->cost) + (uint32_t)distance + TRIGGER_COST +
           tries * tries * RETRY_COST;
}

static uint32_t assume(search *seeker, uint32_t trigger, uint32_t before) {
    return list_add(seeker->known->premises, (premise){trigger, before})
               ? seeker->known->premises.count - 1
               : before;
}

static bool passes(search *seeker, label next) {
    edge way = seeker->ways->edges.items[next.edge];
    passage kind =
        heights_passage(seeker->known, &seeker->ways->nodes.items[next.from], &way, next.given);
    if (kind != PASSAGE_WALK && kind != PASSAGE_DROP) return false;
    next.cost += way.cost;
    if (chances_on_edge(seeker, next.from, next.edge, next.support))
        search_offer(seeker, way.to, next);
    return true;
}

static bool try_trigger(search *seeker, uint32_t from, uint32_t way, uint32_t trigger) {
    uint32_t mark = seeker->known->premises.count;
    uint32_t given = assume(seeker, trigger, seeker->labels.items[from].given);
    if (passes(seeker,
               (label){.cost = cost_with(seeker, from, trigger), from, way, given, trigger}))
        return true;
    seeker->known->premises.count = mark;
    return false;
}

// The cheapest trigger that would give more room in a sector, or STOA_NONE.
static uint32_t find_opener(const search *seeker, uint32_t from, uint32_t sector, uint32_t given) {
    const heights *known = seeker->known;
    span room = heights_of_sector(known, sector, given);
    uint32_t best = STOA_NONE;
    for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
         at = known->effects.items[at].next) {
        effect result = known->effects.items[at];
        if ((result.move.floor ? result.move.goal < room.low : result.move.goal > room.ceiling) &&
            (best == STOA_NONE ||
             cost_with(seeker, from, result.trigger) < cost_with(seeker, from, best)))
            best = result.trigger;
    }
    return best;
}

// Bars side by side, or doors back to back, may each have a trigger of their own.
static void try_together(search *seeker, uint32_t from, uint32_t way) {
    node to = seeker->ways->nodes.items[seeker->ways->edges.items[way].to];
    label next = {.from = from, way, seeker->labels.items[from].given, STOA_NONE};
    uint32_t mark = seeker->known->premises.count;
    for (uint32_t i = 0; i < 2u * to.footing_count; i++) { // A floor and a ceiling each.
        uint32_t trigger =
            find_opener(seeker, from, seeker->ways->footings.items[to.first_footing + i / 2].sector,
                        next.given);
        if (trigger == STOA_NONE) continue;
        uint32_t cost = cost_with(seeker, from, trigger);
        next.given = assume(seeker, trigger, next.given);
        if (cost < next.cost) continue;
        next.cost = cost;
        next.support = trigger;
    }
    if (seeker->known->premises.count < mark + 2 || !passes(seeker, next))
        seeker->known->premises.count = mark;
}

void supports_try(search *seeker, uint32_t from, uint32_t way) {
    const graph *ways = seeker->ways;
    const heights *known = seeker->known;
    const node ends[2] = {ways->nodes.items[from], ways->nodes.items[ways->edges.items[way].to]};
    if (heights_passage(known, &ends[0], &ways->edges.items[way],
                        seeker->labels.items[from].given) == PASSAGE_DROP)
        return;
    bool may_open = false, opened = false;
    for (const node *end = ends; end < ends + 2; end++) {
        for (uint32_t i = 0; i < end->footing_count; i++) {
            uint32_t sector = ways->footings.items[end->first_footing + i].sector;
            if (!ways->land->moves[sector]) continue;
            if (list_add(seeker->stalls, (stalled){from, way, seeker->first_stall[sector]}))
                seeker->first_stall[sector] = seeker->stalls.count - 1;
            for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
                 at = known->effects.items[at].next) {
                opened |= try_trigger(seeker, from, way, known->effects.items[at].trigger);
                may_open = true;
            }
        }
    }
    if (may_open && !opened) try_together(seeker, from, way);
}

typedef struct adding {
    heights *known;
    uint32_t trigger;
} adding;

static bool add_effect(void *context, stoa_plane_move move) {
    const adding *task = context;
    heights *known = task->known;
    if (!list_add(known->effects, (effect){task->trigger, move, known->first_effect[move.sector]}))
        return false;
    known->first_effect[move.sector] = known->effects.count - 1;
    return true;
}

void supports_add(search *seeker, uint32_t trigger) {
    heights *known = seeker->known;
    uint32_t first = known->effects.count;
    stoa_machinery_forecast(seeker->ways->land->machinery, seeker->space, trigger, add_effect,
                            &(adding){known, trigger});
    for (uint32_t i = first, end = known->effects.count; i < end; i++) {
        stoa_plane_move move = known->effects.items[i].move;
        span now = known->soon[move.sector];
        seeker->chances.items[trigger].lasts |=
            !move.returns &&
            (move.floor ? move.goal < now.low || move.goal > now.high : move.goal != now.ceiling);
    }
    for (uint32_t i = first, end = known->effects.count; i < end; i++) {
        stoa_plane_move move = known->effects.items[i].move;
        for (uint32_t at = seeker->first_stall[move.sector]; at != STOA_NONE;
             at = seeker->stalls.items[at].next) {
            stalled shut = seeker->stalls.items[at];
            if (!try_trigger(seeker, shut.from, shut.edge, trigger))
                try_together(seeker, shut.from, shut.edge);
        }
    }
}
