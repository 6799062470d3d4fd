// Chooses a weapon, by what its own state table does.
#include "bot/mind.h"
#include "fight/fight.h"

#define BLAST_RANGE 256.0f // Map units within which a dangerous weapon hurts its wielder.

enum {
    TOUGH = 300,     // Hit points that are worth a dangerous weapon,
    HEAVY_BONUS = 5, // which then ranks this much higher.
    DRAW_TICKS = 40,
};

bool actor_does(const actor_library *library, const actor *kind, action_kind deed) {
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (library->frames[i].row && library->frames[i].row->action.kind == deed) return true;
    return false;
}

static bool is_gun(const bot *self, const actor *weapon) {
    return !actor_does(self->actors, weapon, DO_PUNCH);
}

bool has_gun(const bot *self) {
    for (size_t i = 0; i < STOA_MAX_WEAPONS && self->me.inventory.weapons[i]; i++) {
        const actor *weapon = &self->actors->actors[self->me.inventory.weapons[i]];
        if (can_fire(weapon, &self->me.inventory) && is_gun(self, weapon)) return true;
    }
    return false;
}

// Below 0 if it will not serve.
static int64_t merit(const bot *self, const actor *weapon, target_traits target) {
    const int64_t gun_bonus = INT32_MAX;
    if (!can_fire(weapon, &self->me.inventory)) return -1;
    if (!is_gun(self, weapon)) return target.distance <= MELEE_RANGE ? weapon->weapon.rank : -1;
    if (target.is_wall && !actor_does(self->actors, weapon, DO_HITSCAN)) return -1;
    if (!weapon->weapon.dangerous) return gun_bonus + weapon->weapon.rank;
    if (!self->me.health.immortal && target.distance < BLAST_RANGE) return -1;
    return gun_bonus + (target.health >= TOUGH ? weapon->weapon.rank + HEAVY_BONUS : 0);
}

bool take_arms(bot *self, target_traits target, intent *wish) {
    const stoa_hands *hands = stoa_read(self->me.world, self->me.entity, stoa_hands);
    if (!hands || !hands->weapon) return false;
    const actor *held = &self->actors->actors[hands->weapon], *best = held;
    for (size_t i = 0; i < STOA_MAX_WEAPONS && self->me.inventory.weapons[i]; i++) {
        const actor *weapon = &self->actors->actors[self->me.inventory.weapons[i]];
        if (merit(self, weapon, target) > merit(self, best, target)) best = weapon;
    }
    if (best != held && self->tick >= self->fight.last_draw + DRAW_TICKS) {
        wish->slot = (uint8_t)best->weapon.slot;
        self->fight.last_draw = self->tick;
    }
    // A dangerous weapon needs a fresh pull.
    return merit(self, held, target) >= 0 && !(held->weapon.dangerous && self->tick % 2);
}
