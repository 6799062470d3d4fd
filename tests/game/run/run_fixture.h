// Runs of Undercroft in the ring of the fight tests.
#pragma once

#include "flow/flow.h"
#include "ring.h"
#include "undercroft/effects/effects.h"
#include "undercroft/run/run.h"

// As ring_open, but the room is a floor of a run, at a depth, with no elites and no added strength.
// "target" is a monster of 1,000 hit points that stays where it is.
void open_run_room(uint32_t depth, const char *items);

// Gives the player these relics, which a space separates.
void give_relics(const char *relics);

// Opens a generated floor.
void open_run_floor(uint64_t seed, uint32_t depth);

// Makes a session the ring's, and closes the last.
void enter_run(stoa_session *game);

// Ends the floor, and waits until the intermission takes keys.
void exit_floor(void);

// Runs until the flow leads to another floor, and goes there.
void go_to_next_floor(void);

const char *relic_name(uint32_t index);
