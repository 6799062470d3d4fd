#include "score.h"

#include <stoa/components/level_events.h>
#include <stoa/components/player.h>
#include <stoa/intermission.h>
#include <stoa/key_press.h>
#include <stoa/private/text.h>
#include <stoa/sounds.h>

#include <math.h>
#include <stdlib.h>

// In ticks.
enum {
    FIRST_PAUSE = 35,
    PAUSE_BETWEEN_STATS = 20,
    LONGEST_COUNT = 50, // Larger figures count in larger steps.
    CLICK_INTERVAL = 4,
    NEXT_LOC_TIME = 4 * 35,
    NO_STATE_TIME = 10,
};

static void play(stoa_tick *tick, const char *name) {
    stoa_sound_play(tick, name, (stoa_sound){.everywhere = true});
}

static void enter(stoa_intermission *now, stoa_intermission_state state) {
    now->state = state;
    now->ticks = 0;
}

static void count_from(stoa_intermission *now, const score *result, stoa_stat stat,
                       uint32_t pause) {
    while (stat < STOA_STATS && !stoa__stat_counts(result, stat)) stat++;
    now->stat = stat;
    now->count = 0;
    now->pause = pause;
}

static uint32_t largest_figure(const score *result, const stoa_chapter *chapter, stoa_stat stat) {
    uint32_t largest = 0, seconds = (uint32_t)result->seconds;
    if (stat == STOA_STAT_TIME)
        return seconds > chapter->par_seconds ? seconds : chapter->par_seconds;
    for (uint32_t i = 0; i < result->player_count; i++) {
        uint32_t figure = (uint32_t)abs(result->players[i].stats[stat]);
        if (figure > largest) largest = figure;
    }
    return largest;
}

static void count_up(stoa_tick *tick, stoa_intermission *now, const score *result) {
    if (now->pause) {
        now->pause--;
        return;
    }
    uint32_t goal = largest_figure(result, stoa_tick_context(tick), now->stat);
    now->count += goal / LONGEST_COUNT + 1;
    if (now->count >= goal) {
        play(tick, "barexp");
        count_from(now, result, now->stat + 1, PAUSE_BETWEEN_STATS);
    } else if (now->ticks % CLICK_INTERVAL == 0) {
        play(tick, "pistol");
    }
}

static void stat_count(stoa_tick *tick, stoa_intermission *now, const score *result, bool hurry) {
    if (now->stat >= STOA_STATS) {
        if (!hurry) return;
        play(tick, "sgcock");
        enter(now, *stoa_or_empty(result->route->to.map) ? STOA_INTERMISSION_SHOW_NEXT_LOC
                                                         : STOA_INTERMISSION_NO_STATE);
    } else if (hurry) {
        play(tick, "barexp");
        count_from(now, result, STOA_STATS, 0);
    } else {
        count_up(tick, now, result);
    }
}

static void run(stoa_tick *tick) {
    stoa_game *game = stoa_write_singleton(tick, stoa_game);
    stoa_intermission *now = stoa_write_singleton(tick, stoa_intermission);
    score result = stoa__score(stoa_scope_of(tick), stoa_tick_context(tick),
                               (uint32_t)lroundf(1 / stoa_tick_seconds(tick)));
    if (stoa_tick_number(tick) == game->since) {
        enter(now, STOA_INTERMISSION_STAT_COUNT);
        count_from(now, &result, STOA_STAT_KILLS, FIRST_PAUSE);
    }
    now->ticks++;
    bool hurry = stoa_key_pressed(tick, game->since);
    switch (now->state) {
    case STOA_INTERMISSION_STAT_COUNT: stat_count(tick, now, &result, hurry); break;
    case STOA_INTERMISSION_SHOW_NEXT_LOC:
        if (hurry || now->ticks >= NEXT_LOC_TIME) enter(now, STOA_INTERMISSION_NO_STATE);
        break;
    default:
        if (now->ticks >= NO_STATE_TIME) game->action = STOA_GAME_WORLD_DONE;
    }
}

static bool in_intermission(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_INTERMISSION;
}

stoa_system_desc stoa_intermission_system(const stoa_chapter *chapter) {
    return (stoa_system_desc){
        .name = "intermission",
        .run = run,
        .when = in_intermission,
        .context = (void *)chapter,
        .reads = {STOA_TYPES(stoa_player, stoa_net_player, stoa_tally, stoa_totals,
                             stoa_level_end)},
        .writes = {STOA_TYPES(stoa_game, stoa_intermission)},
        .sends = {STOA_TYPES(stoa_sound)},
    };
}
