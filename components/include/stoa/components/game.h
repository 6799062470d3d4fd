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
STOA_ENUM(stoa_game_state, STOA_NAME(STOA_STATE_LEVEL, "level"),
          STOA_NAME(STOA_STATE_INTERMISSION, "intermission"),
          STOA_NAME(STOA_STATE_FINALE, "finale"), STOA_NAME(STOA_STATE_TITLE, "title"));

typedef enum stoa_game_action {
    STOA_GAME_NOTHING,
    STOA_GAME_COMPLETED,  // The level is over; stoa_level_end says how.
    STOA_GAME_WORLD_DONE, // An intermission, a finale or a title page is over.
    STOA_GAME_LOST,       // The dead wish to go on.
} stoa_game_action;
STOA_ENUM(stoa_game_action, STOA_NAME(STOA_GAME_NOTHING, "nothing"),
          STOA_NAME(STOA_GAME_COMPLETED, "completed"),
          STOA_NAME(STOA_GAME_WORLD_DONE, "world_done"), STOA_NAME(STOA_GAME_LOST, "lost"));

typedef enum stoa_game_mode {
    STOA_MODE_SINGLE,
    STOA_MODE_COOP,
    STOA_MODE_DEATHMATCH,
} stoa_game_mode;
STOA_ENUM(stoa_game_mode, STOA_NAME(STOA_MODE_SINGLE, "single"), STOA_NAME(STOA_MODE_COOP, "coop"),
          STOA_NAME(STOA_MODE_DEATHMATCH, "deathmatch"));

typedef struct stoa_game {
    stoa_game_state state;
    stoa_game_action action;
    stoa_game_mode mode;
    uint64_t since;      // The state's first tick: a ticker starts afresh in it.
    uint32_t ticks_dead; // Since the last living player died.
} stoa_game;
STOA_SINGLETON(stoa_game, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_game, state, .names = stoa_names_of(stoa_game_state)),
                           STOA_FIELD(stoa_game, action, .names = stoa_names_of(stoa_game_action)),
                           STOA_FIELD(stoa_game, mode, .names = stoa_names_of(stoa_game_mode)),
                           STOA_FIELD(stoa_game, since), STOA_FIELD(stoa_game, ticks_dead)));
