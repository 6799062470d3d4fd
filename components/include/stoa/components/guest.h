#pragma once

#include <stoa/component.h>

#define STOA_GUEST_NAME_SIZE 24

// On a player who plays over a network.
typedef struct stoa_guest {
    char name[STOA_GUEST_NAME_SIZE]; // UTF-8.
    uint32_t round_trip;             // Milliseconds.
} stoa_guest;
STOA_COMPONENT(stoa_guest, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_guest, name), STOA_FIELD(stoa_guest, round_trip)));
