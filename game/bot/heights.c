#include "heights.h"

#include <stoa/components.h>

#include <string.h>

enum {
    ASSUMPTIONS_RECALLED = 8
};

bool heights_create(heights *known, const stoa_nav_graph *graph, stoa_arena *arena) {
    uint32_t count = graph->sector_count;
    *known = (heights){.graph = graph,
                       .now = stoa_arena_zeroed(arena, count, sizeof(stoa_height_range)),
                       .soon = stoa_arena_zeroed(arena, count, sizeof(stoa_height_range)),
                       .first_effect = stoa_arena_take(arena, count, sizeof(uint32_t))};
    return known->now && known->soon && known->first_effect;
}

void heights_release(heights *known) {
    free(known->effects.items);
    free(known->assumptions.items);
}

void heights_forget(heights *known) {
    known->effects.count = known->assumptions.count = 0;
    memset(known->first_effect, 0xff, known->graph->sector_count * sizeof(uint32_t));
}

void heights_observe(heights *known, const stoa_world *world) {
    uint32_t sector_count = known->graph->sector_count;
    known->triggers = stoa_read_all(world, stoa_trigger_state, NULL);
    const stoa_sector_state *states = stoa_read_all(world, stoa_sector_state, NULL);
    for (uint32_t i = 0; i < sector_count; i++)
        known->now[i] = known->soon[i] =
            (stoa_height_range){states[i].floor, states[i].floor, states[i].ceiling};
    size_t count;
    const stoa_mover *movers = stoa_read_all(world, stoa_mover, &count);
    for (size_t i = 0; i < count; i++)
        if (movers[i].sector < sector_count)
            stoa_expect_mover(&known->soon[movers[i].sector], &movers[i]);
    for (stoa_query query = stoa_each(world, stoa_platform, stoa_position);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            const stoa_platform *platform = &stoa_span_read(&query, stoa_platform)[i];
            uint32_t sector = stoa_span_read(&query, stoa_position)[i].sector;
            if (sector < sector_count) stoa_expect_platform(&known->soon[sector], platform);
        }
    }
}

// Of the assumptions that move a plane, the latest counts.
stoa_height_range heights_of_sector(const heights *known, uint32_t sector, uint32_t given) {
    if (given == AS_IT_STANDS) return known->now[sector];
    stoa_height_range range = known->soon[sector];
    if (known->first_effect[sector] == STOA_NONE) return range;
    uint32_t deciders[2] = {STOA_NONE, STOA_NONE};
    for (int i = 0; i < ASSUMPTIONS_RECALLED && given != STOA_NONE; i++) {
        assumption taken = known->assumptions.items[given];
        for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
             at = known->effects.items[at].next) {
            const effect *result = &known->effects.items[at];
            uint32_t *decider = &deciders[result->move.floor];
            if (result->trigger != taken.trigger || (*decider != STOA_NONE && *decider != given))
                continue;
            *decider = given;
            stoa_expect_move(&range, result->move);
        }
        given = taken.before;
    }
    return range;
}

static stoa_height_range range_of(const void *known, uint32_t sector, uint32_t given) {
    return heights_of_sector(known, sector, given);
}

stoa_nav_heights heights_given(const heights *known, uint32_t given) {
    return (stoa_nav_heights){range_of, known, given};
}

stoa_height_range heights_at(const heights *known, const stoa_nav_node *spot, uint32_t given) {
    stoa_nav_heights assumed = heights_given(known, given);
    return stoa_nav_range_at(known->graph, &assumed, spot);
}

bool heights_overhang(const heights *known, const stoa_nav_node *spot) {
    const stoa_nav_footing *under = &known->graph->footings.items[spot->first_footing];
    float lowest = INFINITY, highest = -INFINITY;
    for (uint32_t i = 0; i < spot->footing_count; i++) {
        float floor = known->now[under[i].sector].low + under[i].floor;
        lowest = stoa_min(lowest, floor);
        highest = stoa_max(highest, floor);
    }
    return highest - lowest > 2 * known->graph->body.step;
}

stoa_passage heights_passage(const heights *known, const stoa_nav_node *from,
                             const stoa_nav_edge *way, uint32_t given) {
    stoa_nav_heights assumed = heights_given(known, given);
    return stoa_nav_passage(known->graph, &assumed, from, way);
}
