#pragma once

#include <stoa/component.h>

// An entity that follows the input of one player slot.
typedef struct stoa_player {
    uint32_t slot;
    // Its yaw is the input's plus these degrees. Whatever else turns a player, such as a portal,
    // adds to this, because the input's angles are absolute.
    float turn;
} stoa_player;
STOA_COMPONENT(stoa_player, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_player, slot, .read_only = true),
                           STOA_FIELD(stoa_player, turn, .unit = "degrees")));
