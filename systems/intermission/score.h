// The figures that the ticker counts up to and the drawer shows.
#pragma once

#include <stoa/chapter.h>
#include <stoa/components/game.h>
#include <stoa/components/intermission.h>
#include <stoa/components/net_player.h>
#include <stoa/components/tally.h>
#include <stoa/entities.h>

typedef struct player_score {
    uint32_t slot;
    int32_t stats[STOA_STATS];       // Frags are those of others, less suicides.
    int32_t frags[STOA_TALLY_SLOTS]; // By victim's slot.
    char name[STOA_PLAYER_NAME_SIZE];
} player_score;

typedef struct score {
    stoa_game_mode mode;
    player_score players[STOA_TALLY_SLOTS]; // By slot or, in a deathmatch, best first.
    uint32_t player_count;
    stoa_totals totals;
    int32_t seconds;
    const stoa_route *route;
} score;

score stoa__score(const stoa_scope *scope, const stoa_chapter *chapter, uint32_t tick_rate);

bool stoa__stat_counts(const score *result, stoa_stat stat);

// Whether a stat's count has begun, and what it has made of a figure so far.
bool stoa__stat_shows(const stoa_intermission *now, stoa_stat stat);
int32_t stoa__counted(const stoa_intermission *now, stoa_stat stat, int32_t figure);
