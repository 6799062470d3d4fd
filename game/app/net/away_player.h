#pragma once

#include <stoa/component.h>

// On a player who is away. They keep all but their stoa_player and their place in the level.
typedef struct away_player {
    uint32_t slot;
    stoa_vec3 at; // Where they left.
    uint32_t sector;
    bool is_awaited; // They are alive, and nobody has played on without them.
} away_player;
STOA_COMPONENT(away_player, .name = "absentee", .replicate = true,
               STOA_FIELDS(STOA_FIELD(away_player, slot), STOA_FIELD(away_player, at),
                           STOA_FIELD(away_player, sector, .read_only = true),
                           STOA_FIELD(away_player, is_awaited)));
