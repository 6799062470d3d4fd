#pragma once

#include <stoa/component.h>

// On a player who is away. They keep all but their stoa_player and their place in the level.
typedef struct absentee {
    uint32_t slot;
    stoa_vec3 at; // Where they left.
    uint32_t sector;
    bool is_awaited; // They are alive, and nobody has played on without them.
} absentee;
STOA_COMPONENT(absentee, .replicate = true,
               STOA_FIELDS(STOA_FIELD(absentee, slot), STOA_FIELD(absentee, at),
                           STOA_FIELD(absentee, sector), STOA_FIELD(absentee, is_awaited)));
