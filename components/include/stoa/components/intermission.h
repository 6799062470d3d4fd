#pragma once

#include <stoa/component.h>

typedef enum stoa_intermission_state {
    STOA_INTERMISSION_STAT_COUNT,    // The score counts up, and then waits for a key.
    STOA_INTERMISSION_SHOW_NEXT_LOC, // The map shows the way on.
    STOA_INTERMISSION_NO_STATE,      // A last moment, before the world is done.
} stoa_intermission_state;
STOA_ENUM(stoa_intermission_state, STOA_NAME(STOA_INTERMISSION_STAT_COUNT, "stat_count"),
          STOA_NAME(STOA_INTERMISSION_SHOW_NEXT_LOC, "show_next_loc"),
          STOA_NAME(STOA_INTERMISSION_NO_STATE, "no_state"));

// In the order of counting. Each game mode leaves some out, as does a total of 0.
typedef enum stoa_stat {
    STOA_STAT_KILLS,
    STOA_STAT_ITEMS,
    STOA_STAT_SECRETS,
    STOA_STAT_FRAGS,
    STOA_STAT_TIME,
    STOA_STATS,
} stoa_stat;
STOA_ENUM(stoa_stat, STOA_NAME(STOA_STAT_KILLS, "kills"), STOA_NAME(STOA_STAT_ITEMS, "items"),
          STOA_NAME(STOA_STAT_SECRETS, "secrets"), STOA_NAME(STOA_STAT_FRAGS, "frags"),
          STOA_NAME(STOA_STAT_TIME, "time"), STOA_NAME(STOA_STATS, "done"));

typedef struct stoa_intermission {
    stoa_intermission_state state;
    uint32_t ticks; // In this state.
    stoa_stat stat; // The one being counted; STOA_STATS when all have been.
    uint32_t count; // How far it has got: per cent, frags or seconds.
    uint32_t pause; // Ticks before the count goes on.
} stoa_intermission;
STOA_SINGLETON(stoa_intermission, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_intermission, state,
                                      .names = stoa_names_of(stoa_intermission_state)),
                           STOA_FIELD(stoa_intermission, ticks),
                           STOA_FIELD(stoa_intermission, stat, .names = stoa_names_of(stoa_stat)),
                           STOA_FIELD(stoa_intermission, count),
                           STOA_FIELD(stoa_intermission, pause, .unit = "ticks")));
