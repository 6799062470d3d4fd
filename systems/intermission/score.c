#include "score.h"

#include <stoa/components/level_events.h>
#include <stoa/components/player.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    LARGEST_FIGURE = 999,
    LONGEST_TIME = 100 * 60 * 60 - 1, // Seconds.
};

static int32_t at_most(uint64_t figure, int32_t limit) {
    return figure < (uint64_t)limit ? (int32_t)figure : limit;
}

static int32_t percent(uint32_t had, uint32_t total) {
    return total ? at_most((uint64_t)had * 100 / total, LARGEST_FIGURE) : 0;
}

static player_score score_of(uint32_t slot, const stoa_tally *tally, const stoa_totals *totals,
                             const stoa_net_player *net_player) {
    player_score own = {slot, .stats = {percent(tally->kills, totals->kills),
                                        percent(tally->items, totals->items),
                                        percent(tally->secrets, totals->secrets)}};
    if (net_player)
        snprintf(own.name, sizeof own.name, "%.*s", STOA_PLAYER_NAME_SIZE - 1, net_player->name);
    else
        snprintf(own.name, sizeof own.name, "Player %u", slot % STOA_TALLY_SLOTS + 1);
    for (uint32_t victim = 0; victim < STOA_TALLY_SLOTS; victim++) {
        own.frags[victim] = at_most(tally->frags[victim], LARGEST_FIGURE);
        own.stats[STOA_STAT_FRAGS] += victim == slot ? -own.frags[victim] : own.frags[victim];
    }
    return own;
}

static int by_slot(const void *first, const void *second) {
    const player_score *a = first, *b = second;
    return (int)a->slot - (int)b->slot;
}

static int by_frags(const void *first, const void *second) {
    const player_score *a = first, *b = second;
    int lead = b->stats[STOA_STAT_FRAGS] - a->stats[STOA_STAT_FRAGS];
    return lead ? lead : by_slot(a, b);
}

score stoa__score(const stoa_scope *scope, const stoa_chapter *chapter, uint32_t tick_rate) {
    const stoa_level_end *end = stoa_read_singleton(scope, stoa_level_end);
    const stoa_totals *totals = stoa_read_singleton(scope, stoa_totals);
    score result = {.mode = stoa_read_singleton(scope, stoa_game)->mode,
                    .totals = *totals,
                    .seconds = at_most(end->tick / tick_rate, LONGEST_TIME),
                    .route = stoa_route_at(chapter, stoa_route_taken(chapter, end))};
    for (stoa_query query = stoa_each(scope, stoa_player, stoa_tally); stoa_next_span(&query);) {
        const stoa_player *players = stoa_span_read(&query, stoa_player);
        const stoa_tally *tallies = stoa_span_read(&query, stoa_tally);
        for (size_t i = 0; i < query.count && result.player_count < STOA_TALLY_SLOTS; i++)
            if (players[i].slot < STOA_TALLY_SLOTS)
                result.players[result.player_count++] =
                    score_of(players[i].slot, &tallies[i], totals,
                             stoa_read(scope, query.ids[i], stoa_net_player));
    }
    qsort(result.players, result.player_count, sizeof(player_score),
          result.mode == STOA_MODE_DEATHMATCH ? by_frags : by_slot);
    return result;
}

bool stoa__stat_counts(const score *result, stoa_stat stat) {
    if (result->mode == STOA_MODE_DEATHMATCH) return stat == STOA_STAT_FRAGS;
    if (stat == STOA_STAT_KILLS) return result->totals.kills;
    if (stat == STOA_STAT_ITEMS) return result->totals.items;
    if (stat == STOA_STAT_SECRETS) return result->totals.secrets;
    if (stat == STOA_STAT_TIME) return true;
    // Allies hear of frags only if there were some.
    for (uint32_t i = 0; result->mode == STOA_MODE_COOP && i < result->player_count; i++)
        if (result->players[i].stats[stat]) return true;
    return false;
}

bool stoa__stat_shows(const stoa_intermission *now, stoa_stat stat) {
    return stat < now->stat || (stat == now->stat && !now->pause);
}

int32_t stoa__counted(const stoa_intermission *now, stoa_stat stat, int32_t figure) {
    if (stat < now->stat || (uint32_t)abs(figure) <= now->count) return figure;
    return figure < 0 ? -(int32_t)now->count : (int32_t)now->count;
}
