#pragma once

#include <stoa/component.h>

typedef enum stoa_intermission_state {
    STOA_INTERMISSION_STAT_COUNT,    // The score counts up, and then waits for a key.
    STOA_INTERMISSION_SHOW_NEXT_LOC, // The map shows the way on.
    STOA_INTERMISSION_NO_STATE,      // A last moment, before the world is done.
} stoa_intermission_state;

// In the order of counting. Each game mode leaves some out, as does a total of 0.
typedef enum stoa_stat {
    STOA_STAT_KILLS,
    STOA_STAT_ITEMS,
    STOA_STAT_SECRETS,
    STOA_STAT_FRAGS,
    STOA_STAT_TIME,
    STOA_STATS,
} stoa_stat;

typedef struct stoa_intermission {
    stoa_intermission_state state;
    uint32_t ticks; // In this state.
    stoa_stat stat; // The one being counted; STOA_STATS when all have been.
    uint32_t count; // How far it has got: per cent, frags or seconds.
    uint32_t pause; // Ticks before the count goes on.
} stoa_intermission;
STOA_SINGLETON(stoa_intermission, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_intermission, state),
                           STOA_FIELD(stoa_intermission, ticks),
                           STOA_FIELD(stoa_intermission, stat),
                           STOA_FIELD(stoa_intermission, count),
                           STOA_FIELD(stoa_intermission, pause)));
