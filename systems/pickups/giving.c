// What a gift does for the one who gets it.
#include <stoa/pickups.h>
#include <stoa/private/weapons.h>

#include <math.h>

enum {
    PISTOL_SLOT = 2
};

// Raises a value by an amount, as far as a limit. Returns whether it rose.
static bool top_up(int32_t *value, int32_t amount, int32_t limit) {
    if (amount <= 0 || *value >= limit) return false;
    *value = (int64_t)*value + amount < limit ? *value + amount : limit;
    return true;
}

static bool give_armor(const stoa_gift *given, stoa_armor *armor) {
    if (given->armor_limit) {
        if (given->armor && armor->points <= 0) armor->absorbs = given->absorbs;
        return top_up(&armor->points, given->armor, given->armor_limit);
    }
    if (given->armor <= armor->points) return false;
    *armor = (stoa_armor){given->armor, given->absorbs};
    return true;
}

static bool holds_last_resort(const stoa_actor_library *library,
                              const stoa_weapon_state *weapon_state) {
    return library->actors[library->frames[weapon_state->frame].actor].weapon.slot <= PISTOL_SLOT;
}

static bool give_ammo(const stoa_actor_library *library, const stoa_gift *given, float share,
                      stoa_recipient to) {
    stoa_inventory *inventory = to.inventory;
    uint32_t best_before = stoa_best_weapon(library, inventory);
    bool of_use = false;
    for (size_t kind = 0; kind < STOA_AMMO_KINDS; kind++) {
        int32_t limit = given->ammo_limit[kind];
        of_use |= top_up(&inventory->ammo_limit[kind], limit, limit);
        of_use |= top_up(&inventory->ammo[kind], (int32_t)ceilf((float)given->ammo[kind] * share),
                         inventory->ammo_limit[kind]);
    }
    // A better weapon that had run dry is drawn again, but only in place of a last resort.
    uint32_t best = stoa_best_weapon(library, inventory);
    if (to.weapon_state && best != best_before && holds_last_resort(library, to.weapon_state))
        to.weapon_state->wanted = best;
    return of_use;
}

static bool give_weapons(const stoa_actor_library *library, const stoa_gift *given,
                         stoa_recipient to) {
    bool of_use = false;
    for (size_t i = 0; i < STOA_MAX_WEAPONS && given->weapons[i]; i++) {
        uint32_t weapon = stoa_actor_index(library, given->weapons[i]);
        uint32_t *place = to.inventory->weapons, *end = place + STOA_MAX_WEAPONS;
        while (place < end && *place) place++;
        if (place == end || stoa_owns_weapon(to.inventory, weapon)) continue;
        *place = weapon;
        if (to.weapon_state) to.weapon_state->wanted = weapon;
        of_use = true;
    }
    return of_use;
}

static bool give_powers(const stoa_gift *given, stoa_powers *powers) {
    bool of_use = false;
    for (size_t kind = 0; kind < STOA_POWER_KINDS; kind++) {
        if (given->power_ticks[kind] <= powers->ticks_left[kind]) continue;
        powers->ticks_left[kind] = given->power_ticks[kind];
        of_use = true;
    }
    return of_use;
}

bool stoa_give(const stoa_actor_library *library, const stoa_gift *given, float ammo_share,
               stoa_recipient to) {
    bool of_use = false;
    if (to.health)
        of_use |= top_up(&to.health->points, given->health,
                         given->health_limit ? given->health_limit : to.health->full);
    if (to.armor) of_use |= give_armor(given, to.armor);
    if (to.powers) of_use |= give_powers(given, to.powers);
    if (!to.inventory) return of_use;
    of_use |= (given->keys & ~to.inventory->keys) != 0;
    to.inventory->keys |= given->keys;
    of_use |= give_ammo(library, given, ammo_share, to);
    of_use |= give_weapons(library, given, to);
    // Strength is for the hands, which are the first weapon that a player has.
    if (to.weapon_state && given->power_ticks[STOA_POWER_STRENGTH])
        to.weapon_state->wanted = to.inventory->weapons[0];
    return of_use;
}
