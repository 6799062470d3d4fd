// Where a game stands. Each ticker runs only in its own state. It asks for a change by setting
// `action`, which the game applies between ticks.
#pragma once

#include <stoa/component.h>

typedef enum stoa_game_state {
    STOA_STATE_LEVEL,
    STOA_STATE_INTERMISSION, // In the world of the level just left, which stands still.
    STOA_STATE_FINALE,       // Likewise.
    STOA_STATE_TITLE,
} stoa_game_state;

typedef enum stoa_game_action {
    STOA_GAME_NOTHING,
    STOA_GAME_COMPLETED,  // The level is over; stoa_level_end says how.
    STOA_GAME_WORLD_DONE, // An intermission, a finale or a title page is over.
    STOA_GAME_LOST,       // The dead wish to go on.
} stoa_game_action;

typedef enum stoa_game_mode {
    STOA_MODE_SINGLE,
    STOA_MODE_COOP,
    STOA_MODE_DEATHMATCH,
} stoa_game_mode;

typedef struct stoa_game {
    stoa_game_state state;
    stoa_game_action action;
    stoa_game_mode mode;
    uint64_t since;      // The state's first tick: a ticker starts afresh in it.
    uint32_t ticks_dead; // Since the last living player died.
} stoa_game;
STOA_SINGLETON(stoa_game, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_game, state), STOA_FIELD(stoa_game, action),
                           STOA_FIELD(stoa_game, mode), STOA_FIELD(stoa_game, since),
                           STOA_FIELD(stoa_game, ticks_dead)));
