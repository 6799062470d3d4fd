// Which weapon a key, the wheel or an empty gun calls for.
#include <stoa/private/weapons.h>

bool stoa_owns_weapon(const stoa_inventory *inventory, uint32_t weapon) {
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++)
        if (inventory->weapons[i] == weapon) return true;
    return false;
}

bool stoa_can_fire(const stoa_actor *weapon, const stoa_inventory *inventory) {
    return weapon->weapon.ammo < 0 || inventory->ammo[weapon->weapon.ammo] >= weapon->weapon.needs;
}

// Weapons stand in a row by slot, then by rank, and then by the order in which they were found.
static int64_t sort_key(const stoa_actor_library *library, const stoa_inventory *inventory,
                        size_t index) {
    const stoa_weapon_traits *traits = &library->actors[inventory->weapons[index]].weapon;
    return (((int64_t)traits->slot << 32) + traits->rank) * STOA_MAX_WEAPONS + (int64_t)index;
}

// The next in the row, round and round, among those of a slot or, with slot 0, that can fire.
static uint32_t next_in_order(const stoa_actor_library *library, const stoa_inventory *inventory,
                              uint32_t held, uint32_t slot, bool upwards) {
    int64_t from = 0;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++)
        if (held && inventory->weapons[i] == held) from = sort_key(library, inventory, i);
    uint32_t chosen = 0;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++) {
        uint32_t index = inventory->weapons[i];
        const stoa_actor *weapon = &library->actors[index];
        if (!index || index == held ||
            (slot ? weapon->weapon.slot != slot : !stoa_can_fire(weapon, inventory)))
            continue;
        int64_t ahead = sort_key(library, inventory, i) - from;
        uint64_t gap = (uint64_t)(upwards ? ahead : -ahead); // Those behind come last.
        if (chosen && gap >= least) continue;
        least = gap;
        chosen = index;
    }
    return chosen;
}

uint32_t stoa_weapon_in_slot(const stoa_actor_library *library, const stoa_inventory *inventory,
                             uint32_t held, uint32_t slot) {
    return next_in_order(library, inventory, held, slot, false);
}

uint32_t stoa_weapon_beside(const stoa_actor_library *library, const stoa_inventory *inventory,
                            uint32_t held, bool next) {
    return next_in_order(library, inventory, held, 0, next);
}

uint32_t stoa_best_weapon(const stoa_actor_library *library, const stoa_inventory *inventory) {
    const stoa_actor *best = NULL;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++) {
        const stoa_actor *weapon = &library->actors[inventory->weapons[i]];
        if (inventory->weapons[i] && stoa_can_fire(weapon, inventory) &&
            (!best || weapon->weapon.rank > best->weapon.rank))
            best = weapon;
    }
    return stoa_actor_index(library, best);
}
