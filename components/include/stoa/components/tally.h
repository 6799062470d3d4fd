// The score of a level.
#pragma once

#include <stoa/component.h>

#define STOA_TALLY_SLOTS 16

// One player's.
typedef struct stoa_tally {
    uint32_t kills, items, secrets;
    uint32_t frags[STOA_TALLY_SLOTS]; // Kills of each player slot. Its own counts suicides.
} stoa_tally;
STOA_COMPONENT(stoa_tally, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_tally, kills), STOA_FIELD(stoa_tally, items),
                           STOA_FIELD(stoa_tally, secrets), STOA_FIELD(stoa_tally, frags)));

// How many there are to be had.
typedef struct stoa_totals {
    uint32_t kills, items, secrets;
} stoa_totals;
STOA_SINGLETON(stoa_totals, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_totals, kills), STOA_FIELD(stoa_totals, items),
                           STOA_FIELD(stoa_totals, secrets)));
