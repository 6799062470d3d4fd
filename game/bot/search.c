#include "bot/search.h"

#include <string.h>

// Costs, in map units of walking.
enum {
    MISHAP_COST = 150,
    DROP_COST = 24,
    BRINK_COST = 24,
    JUMP_COST = 600,
    HARM_COST = 20, // For each hit point that a floor takes at a time, at each node.
    ARRIVAL_SPREAD = 12,
};

bool search_create(search *seeker, graph *ways, heights *known, stoa_arena *arena) {
    *seeker = (search){
        .ways = ways,
        .known = known,
        .tried = stoa_arena_zeroed(arena, ways->land->map->trigger_count, sizeof(attempts)),
        .first_stall = stoa_arena_take(arena, ways->land->sector_count, sizeof(uint32_t))};
    return seeker->tried && seeker->first_stall;
}

void search_release(search *seeker) {
    free(seeker->quarries.items);
    free(seeker->chances.items);
    free(seeker->labels.items);
    free(seeker->heap.items);
    free(seeker->stalls.items);
    free(seeker->targets.items);
}

static void push(search *seeker, uint64_t entry) {
    if (!list_add(seeker->heap, entry)) return;
    uint64_t *heap = seeker->heap.items;
    uint32_t at = seeker->heap.count - 1;
    for (; at && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static uint64_t pop(search *seeker) {
    uint64_t *heap = seeker->heap.items, least = heap[0], last = heap[--seeker->heap.count];
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < seeker->heap.count; at = child) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

void search_offer(search *seeker, uint32_t index, label way) {
    while (seeker->labels.count <= index)
        if (!list_add(seeker->labels, (label){0})) return;
    label *known = &seeker->labels.items[index];
    bool seen = known->round == seeker->round;
    if (seen && (known->settled || known->cost <= way.cost)) return;
    const node *spot = &seeker->ways->nodes.items[index];
    way.cost += (uint32_t)spot->mishaps * spot->mishaps * MISHAP_COST;
    if (seeker->desc.mortal && seeker->floors[spot->sector].damage)
        way.cost += (uint32_t)lesser((float)seeker->floors[spot->sector].damage, 20) * HARM_COST;
    if (seen && known->cost <= way.cost) return;
    way.round = seeker->round;
    *known = way;
    push(seeker, (uint64_t)way.cost << 32 | index);
}

// Enters the graph by the nodes that are nearest to a place, in height too.
void search_arrive(search *seeker, stoa_place place, label way) {
    uint32_t around[MAX_AROUND];
    float offsets[MAX_AROUND], least = INFINITY;
    uint32_t count = graph_nodes_around(seeker->ways, flat(place.position), place.sector, around);
    const stoa_body *body = &seeker->ways->land->body;
    for (uint32_t i = 0; i < count; i++) {
        const node *spot = &seeker->ways->nodes.items[around[i]];
        span room = heights_at(seeker->known, spot, AS_IT_STANDS);
        offsets[i] = gap(spot->at, flat(place.position)) + spot->mishaps;
        if (room.low > place.position.z + body->step || room.ceiling - room.low < body->height)
            offsets[i] += 8 * CELL;
        else if (room.low < place.position.z - body->step)
            offsets[i] += 2 * CELL;
        least = lesser(least, offsets[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        label entry = way;
        entry.cost += (uint32_t)offsets[i];
        if (offsets[i] <= least + ARRIVAL_SPREAD) search_offer(seeker, around[i], entry);
    }
}

static void follow_edge(search *seeker, uint32_t from, uint32_t index, label here) {
    edge way = seeker->ways->edges.items[index];
    label next = {.cost = here.cost + way.cost, from, index, here.given, STOA_NONE};
    if (way.known_toll) {
        next.cost += way.known_toll - 1u;
    } else if (!way.level) {
        passage kind =
            heights_passage(seeker->known, &seeker->ways->nodes.items[from], &way, here.given);
        if (kind != PASSAGE_WALK && seeker->desc.hopeful) supports_try(seeker, from, index);
        if (!is_passable(seeker, kind) || !chances_on_edge(seeker, from, index, STOA_NONE)) return;
        if (kind == PASSAGE_DROP && seeker->desc.athletic) leaps_try(seeker, from, index);
        next.cost += kind == PASSAGE_DROP ? DROP_COST : kind == PASSAGE_JUMP ? JUMP_COST : 0;
        const node *nodes = seeker->ways->nodes.items;
        uint8_t toll = heights_overhang(seeker->known, &nodes[way.to]) ? BRINK_COST : 0;
        next.cost += toll;
        if (kind == PASSAGE_WALK && way.wall == STOA_NONE && nodes[from].still &&
            nodes[way.to].still)
            seeker->ways->edges.items[index].known_toll = toll + 1;
    }
    search_offer(seeker, way.to, next);
}

static void settle(search *seeker, uint32_t index) {
    seeker->labels.items[index].settled = true;
    chances_at_node(seeker, index);
    graph_link(seeker->ways, index);
    node spot = seeker->ways->nodes.items[index];
    label here = seeker->labels.items[index];
    for (uint32_t i = spot.first_edge; i < spot.first_edge + spot.edge_count; i++) {
        uint32_t to = seeker->ways->edges.items[i].to;
        bool is_done = to < seeker->labels.count &&
                       seeker->labels.items[to].round == seeker->round &&
                       seeker->labels.items[to].settled;
        const edge *way = &seeker->ways->edges.items[i];
        bool may_be_brink = seeker->desc.athletic && !way->level;
        if (!is_done || may_be_brink || way->wall != STOA_NONE) follow_edge(seeker, index, i, here);
    }
}

uint32_t search_run(search *seeker, const stoa_world *world, search_desc desc) {
    const terrain *land = seeker->ways->land;
    seeker->desc = desc;
    seeker->space = (stoa_space){land->level, stoa_read_all(world, stoa_sector_state, NULL)};
    seeker->floors = stoa_read_all(world, stoa_sector_status, NULL);
    seeker->keys = desc.keys;
    seeker->reached = STOA_NONE;
    seeker->round++;
    seeker->heap.count = seeker->stalls.count = 0;
    memset(seeker->first_stall, 0xff, land->sector_count * sizeof(uint32_t));
    heights_forget(seeker->known);
    if (!chances_reset(seeker)) return STOA_NONE;

    search_arrive(seeker, desc.from, (label){.from = STOA_NONE, STOA_NONE, STOA_NONE, STOA_NONE});
    while (seeker->heap.count && seeker->reached == STOA_NONE) {
        uint64_t entry = pop(seeker);
        if (desc.limit && entry >> 32 > desc.limit) break;
        if (!seeker->labels.items[(uint32_t)entry].settled) settle(seeker, (uint32_t)entry);
    }
    return seeker->reached;
}
