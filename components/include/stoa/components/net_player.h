#pragma once

#include <stoa/component.h>

#define STOA_PLAYER_NAME_SIZE 24

// On a player who plays over a network.
typedef struct stoa_net_player {
    char name[STOA_PLAYER_NAME_SIZE]; // UTF-8.
    uint32_t round_trip;              // Milliseconds.
} stoa_net_player;
STOA_COMPONENT(stoa_net_player, .name = "guest", .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_net_player, name),
                           STOA_FIELD(stoa_net_player, round_trip, .unit = "milliseconds")));
