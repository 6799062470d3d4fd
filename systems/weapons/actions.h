// Parts of stoa_add_weapon_actions.
#pragma once

#include <stoa/weapons.h>

bool stoa__add_player_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
bool stoa__add_explosions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);
