// Runs of Undercroft in the ring of the fight tests.
#pragma once

#include "flow/flow.h"
#include "ring.h"
#include "undercroft/effects/effects.h"
#include "undercroft/run/run.h"

// As ring_open, but the room is a floor of a run, at a depth, with no elites and no added strength.
// "target" is a monster of 1,000 hit points that stays where it is.
void delve_room(uint32_t depth, const char *items);

// Gives the player these relics, which a space separates.
void delve_with(const char *relics);

// Opens a generated floor.
void delve_floor(uint64_t seed, uint32_t depth);

// Makes a session the ring's, and closes the last.
void delve_into(stoa_session *game);

// Ends the floor, and waits until the intermission takes keys.
void delve_exit(void);

// Runs until the flow leads to another floor, and goes there.
void delve_on(void);

const char *relic_name(uint32_t index);
