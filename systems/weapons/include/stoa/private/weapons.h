// Setting weapons up for a session, and choosing among them.
#pragma once

#include <stoa/weapons.h>

// Adds the actions of weapons, and `explode` and `spray`.
bool stoa_add_weapon_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);

// The weapon to hold next, or 0: the owned one of highest rank that can fire, another of a slot, or
// the next or previous that can fire.
uint32_t stoa_best_weapon(const stoa_actor_library *library, const stoa_inventory *inventory);
uint32_t stoa_weapon_in_slot(const stoa_actor_library *library, const stoa_inventory *inventory,
                             uint32_t held, uint32_t slot);
uint32_t stoa_weapon_beside(const stoa_actor_library *library, const stoa_inventory *inventory,
                            uint32_t held, bool next);
