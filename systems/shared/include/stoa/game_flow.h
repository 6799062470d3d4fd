// Going from a level to its intermission and on, by way of the singleton stoa_game.
#pragma once

#include <stoa/components/game.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// The same system, made to run only in STOA_STATE_LEVEL, unless it has a run condition of its own.
stoa_system_desc stoa_only_in_level(stoa_system_desc system);

// Between ticks: starts a state afresh, and clears the action that asked for it.
void stoa_enter_state(stoa_world *world, stoa_game_state state);

// For a run's `after_tick`: ends the run once a system has asked for an action. It needs no
// context.
bool stoa_game_goes_on(stoa_world *world, void *context);

STOA_END_DECLS
