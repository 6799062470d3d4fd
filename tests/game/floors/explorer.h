// Walks a player's body, by the game's own movement, to every place in a level that it can reach.
// It knows nothing of how floors are generated.
#pragma once

#include "session.h"

typedef struct exploration {
    char fault[160];     // The first that it found, or empty.
    uint32_t key_rounds; // How often a new key let it through a door that had stopped it.
    uint32_t lift_rides, portal_crossings;
} exploration;

// A fault is a place with no way back, a lock that can be bypassed, or an exit, a secret, a monster
// or an item that cannot be reached. A jumper climbs what a jump would clear; a walker never jumps.
exploration explore(const stoa_session *game, bool jumps);
