// What a player takes from one session to another, which numbers its assets otherwise.
#include "flow/flow.h"

#include <stoa/components.h>

#include <stdlib.h>

bool carry_component(const stoa_session *from, stoa_entity old, stoa_session *to,
                     stoa_entity player, const stoa_type *type, stoa_error *err) {
    const void *value = stoa_scope_read(stoa_scope_of(from->world), old, type);
    if (!value) return true;
    void *copy = aligned_alloc(type->alignment, type->size);
    bool copied = copy ? stoa_world_copy_value(to->world, from->world, type, value, copy, err)
                       : stoa_fail_memory(err);
    if (copied) stoa_scope_add(stoa_scope_of(to->world), player, type, copy);
    free(copy);
    return copied;
}

static bool carry_listed(const stoa_session *from, stoa_entity old, stoa_session *to,
                         stoa_entity player, const stoa_type *const types[STOA_MAX_CARRIED],
                         stoa_error *err) {
    for (size_t i = 0; i < STOA_MAX_CARRIED && types[i]; i++)
        if (!carry_component(from, old, to, player, types[i], err)) return false;
    return true;
}

// A weapon that the packs no longer have leaves a gap, which would end the list.
static void take_up_weapons(const stoa_session *from, stoa_entity old, stoa_session *to,
                            stoa_entity player) {
    stoa_inventory *inventory = stoa_write(to->world, player, stoa_inventory);
    if (!inventory) return;
    for (size_t i = 0, kept = 0; i < STOA_MAX_WEAPONS; i++) {
        uint32_t weapon = inventory->weapons[i];
        inventory->weapons[i] = 0;
        if (weapon) inventory->weapons[kept++] = weapon;
    }
    const stoa_view_model *shown = stoa_read(from->world, old, stoa_view_model);
    uint32_t held = shown ? stoa_actors_translate(&from->actors, shown->weapon, &to->actors) : 0;
    stoa_weapon_state *state = stoa_write(to->world, player, stoa_weapon_state);
    if (state && held && stoa_owns_weapon(inventory, held)) state->wanted = held;
}

bool carry_possessions(const stoa_session *from, stoa_entity old, stoa_session *to,
                       stoa_entity player, stoa_error *err) {
    if (!carry_listed(from, old, to, player, from->kind->carried, err) ||
        !carry_component(from, old, to, player, stoa_type_of(stoa_lock_items), err))
        return false;
    FOR_EACH_MODULE (module, from->modules) {
        if (!carry_listed(from, old, to, player, module->carried, err))
            return stoa_fail_in(err, "module %s", module->name);
    }
    take_up_weapons(from, old, to, player);
    return stoa_world_check(to->world, err);
}
