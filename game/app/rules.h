// The game's simulation: which systems run, and in what order.
#pragma once

#include <stoa/machines.h>
#include <stoa/monsters.h>
#include <stoa/players.h>

enum {
    TICK_RATE = 35,    // What Doom's maps are timed for.
    RULES_VERSION = 5, // Raise it whenever the same input would play out differently.
};

// The machinery and the rules must outlive the world.
bool add_rules(stoa_world *world, const stoa_machinery *machinery, stoa_rules *rules,
               stoa_error *err);
