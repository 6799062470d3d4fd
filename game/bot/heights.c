#include "heights.h"

#include <stoa/components.h>
#include <stoa/storeys.h>

#include <string.h>

enum {
    ASSUMPTIONS_RECALLED = 8
};

bool heights_create(heights *known, const stoa_nav_graph *graph, stoa_arena *arena) {
    uint32_t count = graph->sector_count;
    *known = (heights){.graph = graph,
                       .now = stoa_arena_zeroed(arena, count, sizeof(stoa_height_range)),
                       .soon = stoa_arena_zeroed(arena, count, sizeof(stoa_height_range)),
                       .stops_now = stoa_arena_zeroed(arena, count, sizeof(uint32_t)),
                       .stops_soon = stoa_arena_zeroed(arena, count, sizeof(uint32_t)),
                       .first_effect = stoa_arena_take(arena, count, sizeof(uint32_t))};
    return known->now && known->soon && known->stops_now && known->stops_soon &&
           known->first_effect;
}

void heights_release(heights *known) {
    free(known->effects.items);
    free(known->assumptions.items);
}

void heights_forget(heights *known) {
    known->effects.count = known->assumptions.count = 0;
    memset(known->first_effect, 0xff, known->graph->sector_count * sizeof(uint32_t));
}

static void observe_groups(heights *known, const stoa_world *world) {
    uint32_t count;
    const stoa_wall_group *groups = stoa_level_groups(known->graph->level, &count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t sector = groups[i].sector;
        stoa_sector_state pose = known->space.sectors[sector];
        known->stops_now[sector] = known->stops_soon[sector] =
            stoa_nav_stop_bit(known->graph, sector, pose.shift, pose.turn);
        const stoa_sector_status *status = stoa_read_all(world, stoa_sector_status, NULL) + sector;
        const stoa_wall_mover *mover = stoa_read(world, status->wall_mover, stoa_wall_mover);
        if (mover) known->stops_soon[sector] |= stoa_expect_wall_mover(known->graph, mover);
    }
}

static stoa_pieces pieces_of(const heights *known, uint32_t sector) {
    return sector < known->graph->sector_count ? stoa_pieces_of(known->graph->level, sector)
                                               : (stoa_pieces){0};
}

void heights_observe(heights *known, const stoa_world *world) {
    uint32_t sector_count = known->graph->sector_count;
    known->triggers = stoa_read_all(world, stoa_trigger_state, NULL);
    const stoa_sector_state *states = stoa_read_all(world, stoa_sector_state, NULL);
    for (uint32_t i = 0; i < sector_count; i++)
        known->now[i] = known->soon[i] =
            (stoa_height_range){states[i].floor, states[i].floor, .ceiling = states[i].ceiling};
    known->space = (stoa_space){known->graph->level, states};
    observe_groups(known, world);
    size_t count;
    const stoa_mover *movers = stoa_read_all(world, stoa_mover, &count);
    for (size_t i = 0; i < count; i++)
        for (stoa_pieces all = pieces_of(known, movers[i].sector); all.first < all.end; all.first++)
            stoa_expect_mover(&known->soon[all.first], &movers[i]);
    for (stoa_query query = stoa_each(world, stoa_platform, stoa_position);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            const stoa_platform *platform = &stoa_span_read(&query, stoa_platform)[i];
            uint32_t sector =
                stoa_platform_sector(platform, stoa_span_read(&query, stoa_position)[i].sector);
            for (stoa_pieces all = pieces_of(known, sector); all.first < all.end; all.first++)
                stoa_expect_platform(&known->soon[all.first], platform);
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
            if (result->trigger != taken.trigger || result->move.walls ||
                (*decider != STOA_NONE && *decider != given))
                continue;
            *decider = given;
            stoa_expect_move(&range, result->move);
        }
        given = taken.before;
    }
    return range;
}

uint32_t stops_of_group(const heights *known, uint32_t sector, uint32_t given) {
    if (given == AS_IT_STANDS) return known->stops_now[sector];
    uint32_t stops = known->stops_soon[sector];
    for (int i = 0; i < ASSUMPTIONS_RECALLED && given != STOA_NONE; i++) {
        assumption taken = known->assumptions.items[given];
        for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
             at = known->effects.items[at].next) {
            const effect *result = &known->effects.items[at];
            if (result->trigger == taken.trigger && result->move.walls)
                stops |=
                    stoa_nav_stop_bit(known->graph, sector, result->move.shift, result->move.turn);
        }
        given = taken.before;
    }
    return stops;
}

static uint32_t stops_of(const stoa_nav_graph *graph, const void *known, uint32_t sector,
                         uint32_t given) {
    (void)graph;
    return stops_of_group(known, sector, given);
}

static stoa_height_range range_of(const void *known, uint32_t sector, uint32_t given) {
    return heights_of_sector(known, sector, given);
}

stoa_nav_heights heights_given(const heights *known, uint32_t given) {
    return (stoa_nav_heights){range_of, known, given, stops_of};
}

stoa_height_range heights_at(const heights *known, const stoa_nav_node *spot, uint32_t given) {
    stoa_nav_heights assumed = heights_given(known, given);
    return stoa_nav_range_at(known->graph, &assumed, spot);
}

bool heights_overhang(const heights *known, const stoa_nav_node *spot) {
    const stoa_nav_footing *under = &known->graph->footings.items[spot->first_footing];
    stoa_nav_heights now = heights_given(known, AS_IT_STANDS);
    float lowest = INFINITY, highest = -INFINITY;
    for (uint32_t i = 0; i < spot->footing_count; i++) {
        float floor = stoa_nav_footing_range(&now, &under[i]).low;
        if (isinf(floor)) continue;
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
