// The items that locks ask for.
#pragma once

#include <stoa/pickups.h>

// Adds `has_item`, which is what a trigger's `needs` tests.
bool stoa_add_pickup_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);

// In these three, the item is an actor that `gives`.

// Whether it is taken for the sake of a lock, even by a player who has no other use for it.
bool stoa_is_lock_item(const stoa_actor *item);

// Whether the next call would add it to the player's stoa_lock_items.
bool stoa_is_new_item(stoa_scope *scope, stoa_entity player, const stoa_actor *item);
void stoa_note_item(stoa_scope *scope, stoa_entity player, const stoa_actor *item);
