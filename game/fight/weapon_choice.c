// Which weapon a key, the wheel or an empty gun calls for.
#include "fight/fight.h"

bool owns_weapon(const stoa_inventory *inventory, uint32_t weapon) {
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++)
        if (inventory->weapons[i] == weapon) return true;
    return false;
}

bool can_fire(const actor *weapon, const stoa_inventory *inventory) {
    return weapon->weapon.ammo < 0 || inventory->ammo[weapon->weapon.ammo] >= weapon->weapon.needs;
}

// Weapons stand in a row by slot, then by rank, and then by the order in which they were found.
static int64_t place_in_row(const actor_library *library, const stoa_inventory *inventory,
                            size_t index) {
    const weapon_traits *traits = &library->actors[inventory->weapons[index]].weapon;
    return (((int64_t)traits->slot << 32) + traits->rank) * STOA_MAX_WEAPONS + (int64_t)index;
}

// The next in the row, round and round, among those of a slot or, with slot 0, that can fire.
static uint32_t next_in_row(const actor_library *library, const stoa_inventory *inventory,
                            uint32_t held, uint32_t slot, bool upwards) {
    int64_t from = 0;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++)
        if (held && inventory->weapons[i] == held) from = place_in_row(library, inventory, i);
    uint32_t chosen = 0;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++) {
        uint32_t index = inventory->weapons[i];
        const actor *weapon = &library->actors[index];
        if (!index || index == held ||
            (slot ? weapon->weapon.slot != slot : !can_fire(weapon, inventory)))
            continue;
        int64_t ahead = place_in_row(library, inventory, i) - from;
        uint64_t gap = (uint64_t)(upwards ? ahead : -ahead); // Those behind come last.
        if (chosen && gap >= least) continue;
        least = gap;
        chosen = index;
    }
    return chosen;
}

uint32_t weapon_in_slot(const actor_library *library, const stoa_inventory *inventory,
                        uint32_t held, uint32_t slot) {
    return next_in_row(library, inventory, held, slot, false);
}

uint32_t weapon_beside(const actor_library *library, const stoa_inventory *inventory, uint32_t held,
                       bool next) {
    return next_in_row(library, inventory, held, 0, next);
}

uint32_t best_weapon(const actor_library *library, const stoa_inventory *inventory) {
    const actor *best = NULL;
    for (size_t i = 0; i < STOA_MAX_WEAPONS; i++) {
        const actor *weapon = &library->actors[inventory->weapons[i]];
        if (inventory->weapons[i] && can_fire(weapon, inventory) &&
            (!best || weapon->weapon.rank > best->weapon.rank))
            best = weapon;
    }
    return actor_index(library, best);
}
