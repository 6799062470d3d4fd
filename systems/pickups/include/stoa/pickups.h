// Items, what they give, and power-ups.
#pragma once

#include <stoa/linkage.h>
#include <stoa/weapons.h>

STOA_BEGIN_DECLS

// "pickups" hands players the items that they touch, if they have a use for them.
stoa_system_desc stoa_pickup_system(stoa_rules *rules);
// "powers" runs power-ups down, and fades the stoa_screen_flash.
stoa_system_desc stoa_power_system(stoa_rules *rules);
// "restocking" brings back what has been picked up, for a deathmatch.
stoa_system_desc stoa_item_respawn_system(stoa_rules *rules);

// The components that a gift changes. Any may be NULL.
typedef struct stoa_recipient {
    stoa_health *health;
    stoa_armor *armor;
    stoa_inventory *inventory;
    stoa_powers *powers;
    stoa_weapon_state *weapon_state;
} stoa_recipient;

// Hands a gift over, with its ammunition multiplied. Returns whether any of it was of use.
bool stoa_give(const stoa_actor_library *library, const stoa_gift *given, float ammo_share,
               stoa_recipient to);

STOA_END_DECLS
