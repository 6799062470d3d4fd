// The items that locks ask for.
#pragma once

#include <stoa/pickups.h>

// Adds `has_item`, which is what a trigger's `needs` tests.
bool stoa_add_pickup_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);

// Notes that a player has an item, if a lock asks for it. Returns whether that is new. From a tick,
// a player who lacks stoa_lock_items only gains that.
bool stoa_note_lock_item(stoa_scope *scope, const stoa_actor_library *library, stoa_entity player,
                         const stoa_actor *item);
