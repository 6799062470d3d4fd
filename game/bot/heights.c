#include "bot/heights.h"

#include <stoa/components.h>

#include <string.h>

#define SLACK 0.01f // Map units of rounding.

enum {
    PREMISES_RECALLED = 8
};

bool heights_create(heights *known, const graph *ways, stoa_arena *arena) {
    uint32_t count = ways->land->sector_count;
    *known = (heights){.ways = ways,
                       .now = stoa_arena_zeroed(arena, count, sizeof(span)),
                       .soon = stoa_arena_zeroed(arena, count, sizeof(span)),
                       .first_effect = stoa_arena_take(arena, count, sizeof(uint32_t))};
    return known->now && known->soon && known->first_effect;
}

void heights_release(heights *known) {
    free(known->effects.items);
    free(known->premises.items);
}

void heights_forget(heights *known) {
    known->effects.count = known->premises.count = 0;
    memset(known->first_effect, 0xff, known->ways->land->sector_count * sizeof(uint32_t));
}

static void widen(span *range, bool floor, float height) {
    if (floor) {
        range->low = lesser(range->low, height);
        range->high = greater(range->high, height);
    } else {
        range->ceiling = greater(range->ceiling, height);
    }
}

static void expect_mover(span *range, const stoa_mover *mover) {
    float headroom = range->ceiling - range->low;
    widen(range, mover->floor, mover->ends[mover->returning]);
    if (mover->cycle == STOA_CYCLE_FOREVER ||
        (mover->cycle == STOA_CYCLE_RETURN && !mover->returning))
        widen(range, mover->floor, mover->ends[!mover->returning]);
    if (mover->floor && mover->ceiling) range->ceiling = range->high + headroom;
}

void heights_observe(heights *known, const stoa_world *world) {
    uint32_t sector_count = known->ways->land->sector_count;
    known->triggers = stoa_read_all(world, stoa_trigger_state, NULL);
    const stoa_sector_state *states = stoa_read_all(world, stoa_sector_state, NULL);
    for (uint32_t i = 0; i < sector_count; i++)
        known->now[i] = known->soon[i] =
            (span){states[i].floor, states[i].floor, states[i].ceiling};
    size_t count;
    const stoa_mover *movers = stoa_read_all(world, stoa_mover, &count);
    for (size_t i = 0; i < count; i++)
        if (!movers[i].halted && movers[i].sector < sector_count)
            expect_mover(&known->soon[movers[i].sector], &movers[i]);
    for (stoa_query query = stoa_each(world, stoa_platform, stoa_position);
         stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            const stoa_platform *platform = &stoa_span_read(&query, stoa_platform)[i];
            uint32_t sector = stoa_span_read(&query, stoa_position)[i].sector;
            if (sector >= sector_count) continue;
            widen(&known->soon[sector], !platform->ceiling, platform->low);
            widen(&known->soon[sector], !platform->ceiling, platform->high);
        }
    }
}

static void apply(span *range, stoa_plane_move move) {
    float headroom = range->ceiling - range->high;
    if (move.returns)
        widen(range, move.floor, move.goal);
    else if (move.floor)
        range->low = range->high = move.goal;
    else
        range->ceiling = move.goal;
    if (move.floor && move.ceiling) range->ceiling = range->high + headroom;
}

// Of the premises that move a plane, the latest counts.
span heights_of_sector(const heights *known, uint32_t sector, uint32_t given) {
    if (given == AS_IT_STANDS) return known->now[sector];
    span range = known->soon[sector];
    if (known->first_effect[sector] == STOA_NONE) return range;
    uint32_t deciders[2] = {STOA_NONE, STOA_NONE};
    for (int i = 0; i < PREMISES_RECALLED && given != STOA_NONE; i++) {
        premise taken = known->premises.items[given];
        for (uint32_t at = known->first_effect[sector]; at != STOA_NONE;
             at = known->effects.items[at].next) {
            const effect *result = &known->effects.items[at];
            uint32_t *decider = &deciders[result->move.floor];
            if (result->trigger != taken.trigger || (*decider != STOA_NONE && *decider != given))
                continue;
            *decider = given;
            apply(&range, result->move);
        }
        given = taken.before;
    }
    return range;
}

span heights_at(const heights *known, const node *spot, uint32_t given) {
    span range = {-INFINITY, -INFINITY, INFINITY};
    const footing *under = &known->ways->footings.items[spot->first_footing];
    for (uint32_t i = 0; i < spot->footing_count; i++) {
        span own = heights_of_sector(known, under[i].sector, given);
        range.low = greater(range.low, own.low + under[i].floor);
        range.high = greater(range.high, own.high + under[i].floor);
        range.ceiling = lesser(range.ceiling, own.ceiling + under[i].ceiling);
    }
    return range;
}

bool heights_overhang(const heights *known, const node *spot) {
    const footing *under = &known->ways->footings.items[spot->first_footing];
    float lowest = INFINITY, highest = -INFINITY;
    for (uint32_t i = 0; i < spot->footing_count; i++) {
        float floor = known->now[under[i].sector].low + under[i].floor;
        lowest = lesser(lowest, floor);
        highest = greater(highest, floor);
    }
    return highest - lowest > 2 * known->ways->land->body.step;
}

// Narrow stairs put several steps into one edge. Gives the height from which the last is taken.
static float last_tread(const heights *known, const node *to, uint32_t given, float feet) {
    const footing *under = &known->ways->footings.items[to->first_footing];
    float tread = feet;
    for (uint32_t i = 0; i < to->footing_count; i++) {
        float floor = heights_of_sector(known, under[i].sector, given).low + under[i].floor;
        if (floor <= feet + known->ways->land->body.step) tread = greater(tread, floor);
    }
    return tread;
}

passage heights_passage(const heights *known, const node *from, const edge *way, uint32_t given) {
    const terrain *land = known->ways->land;
    const node *to = &known->ways->nodes.items[way->to];
    float step = land->body.step + SLACK, height = land->body.height - SLACK;
    span here = heights_at(known, from, given), there = heights_at(known, to, given);
    if (way->wall != STOA_NONE && land->walls[way->wall].link != STOA_NONE) {
        float rise = (float)stoa_level_links(land->level)[land->walls[way->wall].link].dz;
        there = (span){there.low - rise, there.high - rise, there.ceiling - rise};
    }
    if (greater(here.low, there.low) + height > lesser(here.ceiling, there.ceiling))
        return PASSAGE_NONE;
    if (there.high < here.low - step) return PASSAGE_DROP;
    if (way->level || there.low <= here.high + step) return PASSAGE_WALK;
    if (there.low <= last_tread(known, to, given, here.high) + step && from->sector != to->sector)
        return PASSAGE_WALK;
    return there.low <= here.high + step + JUMP_HEIGHT ? PASSAGE_JUMP : PASSAGE_NONE;
}
