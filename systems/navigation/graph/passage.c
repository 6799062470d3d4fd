// What floors and ceilings allow a body at the graph's nodes and along its edges.
#include "graph/builder.h"

// Map units.
#define SLACK 0.01f       // Of rounding.
#define JUMP_HEIGHT 26.0f // That a jump adds to a step.
#define ENTRY_SPREAD 12.0f

static void widen(stoa_height_range *range, bool floor, float height) {
    if (floor) {
        range->low = stoa_min(range->low, height);
        range->high = stoa_max(range->high, height);
    } else {
        range->ceiling = stoa_max(range->ceiling, height);
    }
}

void stoa_expect_mover(stoa_height_range *range, const stoa_mover *mover) {
    if (mover->halted) return;
    float headroom = range->ceiling - range->low;
    widen(range, mover->floor, mover->ends[mover->returning]);
    if (mover->cycle == STOA_CYCLE_FOREVER ||
        (mover->cycle == STOA_CYCLE_RETURN && !mover->returning))
        widen(range, mover->floor, mover->ends[!mover->returning]);
    if (mover->floor && mover->ceiling) range->ceiling = range->high + headroom;
}

void stoa_expect_platform(stoa_height_range *range, const stoa_platform *platform) {
    widen(range, !platform->ceiling, platform->low);
    widen(range, !platform->ceiling, platform->high);
}

void stoa_expect_move(stoa_height_range *range, stoa_plane_move move) {
    float headroom = range->ceiling - range->high;
    if (move.returns)
        widen(range, move.floor, move.goal);
    else if (move.floor)
        range->low = range->high = move.goal;
    else
        range->ceiling = move.goal;
    if (move.floor && move.ceiling) range->ceiling = range->high + headroom;
}

stoa_height_range stoa_nav_range_at(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                                    const stoa_nav_node *node) {
    stoa_height_range range = {-INFINITY, -INFINITY, INFINITY};
    const stoa_nav_footing *under = &graph->footings.items[node->first_footing];
    for (uint32_t i = 0; i < node->footing_count; i++) {
        stoa_height_range own =
            heights->of_sector(heights->context, under[i].sector, heights->state);
        range.low = stoa_max(range.low, own.low + under[i].floor);
        range.high = stoa_max(range.high, own.high + under[i].floor);
        range.ceiling = stoa_min(range.ceiling, own.ceiling + under[i].ceiling);
    }
    return range;
}

// Narrow stairs put several steps into one edge. Gives the height from which the last is taken.
static float last_tread(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                        const stoa_nav_node *to, float feet) {
    const stoa_nav_footing *under = &graph->footings.items[to->first_footing];
    float tread = feet;
    for (uint32_t i = 0; i < to->footing_count; i++) {
        float floor = heights->of_sector(heights->context, under[i].sector, heights->state).low +
                      under[i].floor;
        if (floor <= feet + graph->body.step) tread = stoa_max(tread, floor);
    }
    return tread;
}

stoa_passage stoa_nav_passage(const stoa_nav_graph *graph, const stoa_nav_heights *heights,
                              const stoa_nav_node *from, const stoa_nav_edge *edge) {
    const stoa_nav_node *to = &graph->nodes.items[edge->to];
    float step = graph->body.step + SLACK, height = graph->body.height - SLACK;
    stoa_height_range here = stoa_nav_range_at(graph, heights, from);
    stoa_height_range there = stoa_nav_range_at(graph, heights, to);
    if (is_portal(graph, edge)) {
        float rise = (float)stoa_level_links(graph->level)[graph->walls[edge->wall].link].dz;
        there = (stoa_height_range){there.low - rise, there.high - rise, there.ceiling - rise};
    }
    if (stoa_max(here.low, there.low) + height > stoa_min(here.ceiling, there.ceiling))
        return STOA_PASSAGE_NONE;
    if (there.high < here.low - step) return STOA_PASSAGE_DROP;
    if (edge->level || there.low <= here.high + step) return STOA_PASSAGE_WALK;
    if (there.low <= last_tread(graph, heights, to, here.high) + step && from->sector != to->sector)
        return STOA_PASSAGE_WALK;
    return there.low <= here.high + step + JUMP_HEIGHT ? STOA_PASSAGE_JUMP : STOA_PASSAGE_NONE;
}

uint32_t stoa_nav_entries(stoa_nav_graph *graph, const stoa_nav_heights *heights, stoa_place place,
                          stoa_nav_entry found[STOA_NAV_MAX_ENTRIES]) {
    uint32_t around[STOA_NAV_MAX_ENTRIES];
    uint32_t count = stoa__nodes_around(graph, stoa_xy(place.position), place.sector, around);
    for (uint32_t i = 0; i < count; i++) {
        const stoa_nav_node *node = &graph->nodes.items[around[i]];
        stoa_height_range room = stoa_nav_range_at(graph, heights, node);
        bool blocked = room.low > place.position.z + graph->body.step ||
                       room.ceiling - room.low < graph->body.height;
        float cells = blocked ? 8 : room.low < place.position.z - graph->body.step ? 2 : 0;
        found[i] = (stoa_nav_entry){
            around[i], stoa_distance(node->at, stoa_xy(place.position)) + cells * STOA_NAV_CELL,
            blocked};
    }
    return count;
}

uint32_t stoa_nav_keep_nearest(stoa_nav_entry *entries, uint32_t count) {
    float least = INFINITY;
    for (uint32_t i = 0; i < count; i++) least = stoa_min(least, entries[i].distance);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (entries[i].distance <= least + ENTRY_SPREAD) entries[kept++] = entries[i];
    return kept;
}
