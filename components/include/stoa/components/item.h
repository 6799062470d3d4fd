// Items, and what taking one looks like.
#pragma once

#include <stoa/component.h>

// Can be picked up, for what its actor `gives`.
typedef struct stoa_item {
    bool dropped; // By a monster: it holds half the ammunition.
    bool taken;   // In this tick, so that nobody else gets it too.
} stoa_item;
STOA_COMPONENT(stoa_item,
               STOA_FIELDS(STOA_FIELD(stoa_item, dropped), STOA_FIELD(stoa_item, taken)));

// What tints a player's view. Each fades by one a tick.
typedef struct stoa_screen_flash {
    uint32_t hurt, reward;
    uint32_t rage; // On gaining strength.
} stoa_screen_flash;
STOA_COMPONENT(stoa_screen_flash, .name = "afterglow", .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_screen_flash, hurt, .unit = "ticks"),
                           STOA_FIELD(stoa_screen_flash, reward, .unit = "ticks"),
                           STOA_FIELD(stoa_screen_flash, rage, .unit = "ticks")));

// The kinds of item that a player has picked up, in any level, for the locks that ask for one.
typedef struct stoa_lock_items {
    STOA_LIST(stoa_string) kinds; // Not assets, so that a save outlives an actor that is removed.
} stoa_lock_items;
STOA_COMPONENT(stoa_lock_items, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_LIST_FIELD(stoa_lock_items, kinds)));
