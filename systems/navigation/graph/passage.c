// What floors and ceilings allow a body at the graph's nodes and along its edges.
#include "graph/builder.h"

// Map units.
#define SLACK 0.01f // Of rounding.

static void widen(stoa_height_range *range, bool floor, float height) {
    if (floor) {
        range->low = stoa_min(range->low, height);
        range->high = stoa_max(range->high, height);
    } else {
        float lowest = stoa_min(range->ceiling - range->ceiling_travel, height);
        range->ceiling = stoa_max(range->ceiling, height);
        range->ceiling_travel = range->ceiling - lowest;
    }
}

static void keep_headroom(stoa_height_range *range, float headroom) {
    range->ceiling = range->high + headroom;
    range->ceiling_travel = range->high - range->low;
}

void stoa_expect_mover(stoa_height_range *range, const stoa_mover *mover) {
    if (mover->halted) return;
    float headroom = range->ceiling - range->low;
    widen(range, mover->floor, mover->ends[mover->returning]);
    if (mover->cycle == STOA_CYCLE_FOREVER ||
        (mover->cycle == STOA_CYCLE_RETURN && !mover->returning))
        widen(range, mover->floor, mover->ends[!mover->returning]);
    if (mover->floor && mover->ceiling) keep_headroom(range, headroom);
}

void stoa_expect_platform(stoa_height_range *range, const stoa_platform *platform) {
    float headroom = range->ceiling - range->high;
    bool floor = platform->slab || !platform->ceiling;
    float under = platform->slab && platform->ceiling ? headroom : 0;
    widen(range, floor, platform->low - under);
    widen(range, floor, platform->high - under);
    if (platform->slab) keep_headroom(range, headroom);
}

uint32_t stoa_expect_wall_mover(const stoa_nav_graph *graph, const stoa_wall_mover *mover) {
    const builder *own = graph->internal;
    if (mover->halted || !mover->group || mover->group > own->group_count) return 0;
    uint32_t sector = own->groups[mover->group - 1].sector;
    if (mover->kind == STOA_DO_TRAVEL || mover->cycle == STOA_CYCLE_FOREVER)
        return STOA_NAV_ALL_STOPS;
    // A way that needs an open door to shut usually needs it to open again.
    return mover->resting ? 0 : stoa_nav_stop_bit(graph, sector, mover->to.shift, mover->to.turn);
}

void stoa_expect_move(stoa_height_range *range, stoa_plane_move move) {
    if (move.walls) return;
    float headroom = range->ceiling - range->high;
    if (move.returns)
        widen(range, move.floor, move.goal);
    else if (move.floor)
        range->low = range->high = move.goal;
    else
        *range = (stoa_height_range){range->low, range->high, .ceiling = move.goal};
    if (move.floor && move.ceiling) keep_headroom(range, headroom);
}

static stoa_height_range range_as_it_stands(const void *states, uint32_t sector, uint32_t state) {
    (void)state;
    stoa_sector_state own = ((const stoa_sector_state *)states)[sector];
    return (stoa_height_range){own.floor, own.floor, .ceiling = own.ceiling};
}

static uint32_t stop_as_it_stands(const stoa_nav_graph *graph, const void *states, uint32_t sector,
                                  uint32_t state) {
    (void)state;
    stoa_sector_state own = ((const stoa_sector_state *)states)[sector];
    return stoa_nav_stop_bit(graph, sector, own.shift, own.turn);
}

stoa_nav_heights stoa__heights_as_they_stand(const stoa_sector_state *states) {
    return (stoa_nav_heights){range_as_it_stands, states, .stops_of = stop_as_it_stands};
}

stoa_height_range stoa__nav_special_range(const stoa_nav_heights *heights,
                                          const stoa_nav_footing *under) {
    stoa_height_range own = {0};
    if (under->kind != STOA_FOOTING_BARRIERS)
        own = heights->of_sector(heights->context, under->sector, heights->state);
    if (under->kind & STOA_FOOTING_SLAB)
        own =
            (stoa_height_range){own.ceiling - own.ceiling_travel, own.ceiling, .ceiling = own.high};
    return (stoa_height_range){under->kind & STOA_FOOTING_WATER ? -INFINITY
                                                                : own.low + under->floor,
                               own.high + under->floor, .ceiling = own.ceiling + under->ceiling};
}

static inline stoa_height_range
range_at(const stoa_nav_graph *graph, const stoa_nav_heights *heights, const stoa_nav_node *node) {
    float low = -INFINITY, high = -INFINITY, ceiling = INFINITY;
    const stoa_nav_footing *under = footings_of(graph, node);
    for (const stoa_nav_footing *end = under + node->footing_count; under < end; under++) {
        stoa_height_range own = stoa_nav_footing_range(heights, under);
        low = stoa_max(low, own.low);
        high = stoa_max(high, own.high);
        ceiling = stoa_min(ceiling, own.ceiling);
    }
    return (stoa_height_range){low, high, .ceiling = ceiling};
}

stoa_height_range stoa_nav_range_at(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                                    const stoa_nav_node *node) {
    return range_at(graph, heights, node);
}

uint32_t stoa__stops_of(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                        uint32_t sector) {
    return heights->stops_of ? heights->stops_of(graph, heights->context, sector, heights->state)
                             : 1;
}

// Whether each group that matters to one node may be at a stop that suits the other too.
static bool has_stops(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                      const stoa_nav_node *node, const stoa_nav_node *other) {
    const stoa_nav_footing *under = footings_of(graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (under[i].kind == STOA_FOOTING_STOPS &&
            !(under[i].stops & stoa__stops_at_node(graph, other, under[i].sector) &
              stoa__stops_of(graph, heights, under[i].sector)))
            return false;
    return true;
}

// Narrow stairs put several steps into one edge. Gives the height from which the last is taken.
static float last_tread(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                        const stoa_nav_node *to, float feet) {
    const stoa_nav_footing *under = &graph->footings.items[to->first_footing];
    float tread = feet;
    for (uint32_t i = 0; i < to->footing_count; i++) {
        float floor = stoa_nav_footing_range(heights, &under[i]).low;
        if (floor <= feet + graph->body.step) tread = stoa_max(tread, floor);
    }
    return tread;
}

// A swimmer's hop is all the jump that there is.
static bool is_afloat(const stoa_nav_graph *graph, const stoa_nav_node *node) {
    const stoa_nav_footing *under = footings_of(graph, node);
    for (uint32_t i = 0; i < node->footing_count; i++)
        if (under[i].kind & STOA_FOOTING_WATER) return true;
    return false;
}

stoa_passage stoa_nav_passage(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                              const stoa_nav_node *from, const stoa_nav_edge *edge) {
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    if (edge->direction == STOA_NAV_RIDE)
        return has_stops(graph, heights, to, to) ? STOA_PASSAGE_WALK : STOA_PASSAGE_NONE;
    if (graph->internal->group_count &&
        !(has_stops(graph, heights, to, from) && has_stops(graph, heights, from, to)))
        return STOA_PASSAGE_NONE;
    float step = graph->body.step + SLACK, height = graph->body.height - SLACK;
    stoa_height_range here = stoa_nav_range_at(graph, heights, from);
    stoa_height_range there = range_at(graph, heights, to);
    if (stoa_nav_is_portal(graph, edge)) {
        float rise = (float)stoa_nav_edge_link(graph, edge).dz;
        there = (stoa_height_range){there.low - rise, there.high - rise,
                                    .ceiling = there.ceiling - rise};
    }
    if (stoa_max(here.low, there.low) + height > stoa_min(here.ceiling, there.ceiling))
        return STOA_PASSAGE_NONE;
    if (there.high < here.low - step) return STOA_PASSAGE_DROP;
    if (edge->level || there.low <= here.high + step) return STOA_PASSAGE_WALK;
    if (there.low <= last_tread(graph, heights, to, here.high) + step && from->sector != to->sector)
        return STOA_PASSAGE_WALK;
    return there.low <= here.high + step + JUMP_HEIGHT && !is_afloat(graph, from)
               ? STOA_PASSAGE_JUMP
               : STOA_PASSAGE_NONE;
}
