// What a player carries.
#pragma once

#include <stoa/component.h>

#define STOA_MAX_WEAPONS 16

// The keys that open a stoa_lock.
typedef enum stoa_lock_keys {
    STOA_BLUE_CARD = 1 << 0,
    STOA_YELLOW_CARD = 1 << 1,
    STOA_RED_CARD = 1 << 2,
    STOA_BLUE_SKULL = 1 << 3,
    STOA_YELLOW_SKULL = 1 << 4,
    STOA_RED_SKULL = 1 << 5,
} stoa_lock_keys;

typedef enum stoa_ammo {
    STOA_AMMO_BULLETS,
    STOA_AMMO_SHELLS,
    STOA_AMMO_MISSILES,
    STOA_AMMO_CELLS,
    STOA_AMMO_KINDS,
} stoa_ammo;

typedef struct stoa_inventory {
    uint32_t keys; // stoa_lock_keys
    int32_t ammo[STOA_AMMO_KINDS], ammo_limit[STOA_AMMO_KINDS];
    uint32_t weapons[STOA_MAX_WEAPONS]; // Named by their files, in the order found; 0 is none.
} stoa_inventory;
STOA_COMPONENT(stoa_inventory, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_inventory, keys), STOA_FIELD(stoa_inventory, ammo),
                           STOA_FIELD(stoa_inventory, ammo_limit),
                           STOA_FIELD(stoa_inventory, weapons, .asset = "weapon")));

typedef enum stoa_power {
    STOA_POWER_INVULNERABILITY,
    STOA_POWER_STRENGTH,
    STOA_POWER_INVISIBILITY,
    STOA_POWER_HAZARD_SUIT,
    STOA_POWER_AREA_MAP,
    STOA_POWER_NIGHT_VISION,
    STOA_POWER_KINDS,
} stoa_power;

typedef struct stoa_powers {
    uint32_t ticks_left[STOA_POWER_KINDS]; // 0 is not in force.
} stoa_powers;
STOA_COMPONENT(stoa_powers, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_powers, ticks_left)));

// Something has been picked up. The item is destroyed when the tick ends.
typedef struct stoa_pickup {
    stoa_entity taker, item;
    bool new_weapon;
} stoa_pickup;
STOA_EVENT(stoa_pickup, STOA_FIELDS(STOA_FIELD(stoa_pickup, taker), STOA_FIELD(stoa_pickup, item),
                                    STOA_FIELD(stoa_pickup, new_weapon)));
