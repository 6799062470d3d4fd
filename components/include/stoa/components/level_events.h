// How the rest of a game sets off a level's triggers, and hears what came of it. Bodies that cross
// lines and players who press `use` need no event.
#pragma once

#include <stoa/component.h>

// A monster could not go on its way. It tries the doors that it is touching.
typedef struct stoa_blocked {
    stoa_entity monster;
} stoa_blocked;
STOA_EVENT(stoa_blocked, .name = "shove", STOA_FIELDS(STOA_FIELD(stoa_blocked, monster)));

// A bullet has flown. It sets off the lines that it passed or hit.
typedef struct stoa_shot_path {
    stoa_entity shooter;
    stoa_vec3 from;
    uint32_t sector; // Of `from`.
    stoa_vec3 way;   // As far as it got.
} stoa_shot_path;
STOA_EVENT(stoa_shot_path,
           STOA_FIELDS(STOA_FIELD(stoa_shot_path, shooter), STOA_FIELD(stoa_shot_path, from),
                       STOA_FIELD(stoa_shot_path, sector, .read_only = true),
                       STOA_FIELD(stoa_shot_path, way)));

// The last living actor of a kind has died.
typedef struct stoa_last_killed {
    uint32_t number; // The kind's, as a stoa_thing has it.
} stoa_last_killed;
STOA_EVENT(stoa_last_killed, .name = "last_slain",
           STOA_FIELDS(STOA_FIELD(stoa_last_killed, number)));

// A body has been teleported, with a flash. A game shows fog at both places.
typedef struct stoa_teleported {
    stoa_entity body;
    stoa_vec3 from, to; // `to` is just ahead of the body.
    uint32_t from_sector, to_sector;
} stoa_teleported;
STOA_EVENT(stoa_teleported,
           STOA_FIELDS(STOA_FIELD(stoa_teleported, body), STOA_FIELD(stoa_teleported, from),
                       STOA_FIELD(stoa_teleported, to),
                       STOA_FIELD(stoa_teleported, from_sector, .read_only = true),
                       STOA_FIELD(stoa_teleported, to_sector, .read_only = true)));

// A word between a level and code: a trigger or any system may send one, and either may wait for
// it.
typedef struct stoa_level_signal {
    char name[64];
    stoa_entity by;  // Whoever set it off, or none.
    int32_t args[4]; // For the listener, such as those that a line gives its script.
} stoa_level_signal;
STOA_EVENT(stoa_level_signal,
           STOA_FIELDS(STOA_FIELD(stoa_level_signal, name), STOA_FIELD(stoa_level_signal, by),
                       STOA_FIELD(stoa_level_signal, args)));

// Ends the level. Any system may send it.
typedef struct stoa_exit {
    stoa_entity by; // The player, if one did it.
    bool secret;
    bool ends_game;
    uint32_t level;    // Unless 0, it leads to the level of this number: 7 is MAP07, as a rule.
    uint32_t entrance; // Picks the starts in the next level.
} stoa_exit;
STOA_EVENT(stoa_exit, STOA_FIELDS(STOA_FIELD(stoa_exit, by), STOA_FIELD(stoa_exit, secret),
                                  STOA_FIELD(stoa_exit, ends_game), STOA_FIELD(stoa_exit, level),
                                  STOA_FIELD(stoa_exit, entrance)));

// Keeps the first stoa_exit, for the game to act on between ticks.
typedef struct stoa_level_end {
    bool reached, secret;
    uint64_t tick; // Ticks that the level took.
    bool ends_game;
    uint32_t level, entrance;
} stoa_level_end;
STOA_SINGLETON(stoa_level_end, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_level_end, reached), STOA_FIELD(stoa_level_end, secret),
                           STOA_FIELD(stoa_level_end, tick), STOA_FIELD(stoa_level_end, ends_game),
                           STOA_FIELD(stoa_level_end, level),
                           STOA_FIELD(stoa_level_end, entrance)));
