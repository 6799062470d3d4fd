// What the app needs of monsters.
#pragma once

#include <stoa/monsters.h>

// Adds the actions with which monsters look, chase, attack and spawn.
bool stoa_add_monster_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
