// The game's simulation: which systems run, and in what order.
#pragma once

#include "actors/actors.h"

#include <stoa/machines.h>

enum {
    TICK_RATE = 35,    // What Doom's maps are timed for.
    RULES_VERSION = 2, // Raise it whenever the same input would play out differently.
};

bool add_rules(stoa_world *world, const stoa_level *level, const stoa_machinery *machinery,
               actor_library *actors, stoa_error *err);
