// What an item is worth to the bot as things stand, in map units that it would walk for it.
#include "state.h"

#include <stoa/pickups.h>

// For a whole one of each.
#define KEY_WORTH 1000.0f
#define WEAPON_WORTH 5000.0f
#define POWER_WORTH 300.0f
#define AMMO_WORTH 2500.0f // From empty to full.

// For each point.
#define HEALTH_WORTH 20.0f
#define ARMOR_WORTH 30.0f

#define LEAST_WORTH 160.0f // Of anything that is of use.

bool is_needy(const bot *self) {
    return !self->me.armed ||
           (!self->me.health.immortal && self->me.health.points < self->me.health.full * 2 / 5);
}

// The less that it has of something, the more it wants it.
static float need(int32_t has, int32_t most) {
    float lacks = stoa_clamp(1 - (float)has / stoa_max((float)most, 1), 0, 1);
    return 1 + 5 * lacks * lacks;
}

// How much of a gift it can take; 0 if half would be wasted.
static float room_for(int32_t given, int32_t has, int32_t most) {
    float room = (float)most - (float)has;
    return given > 0 && room >= (float)given / 2 ? stoa_min((float)given, room) : 0;
}

static float worth_of_arms(const bot *self, const stoa_gift *given) {
    const stoa_inventory *has = &self->me.inventory;
    float worth = 0;
    for (size_t i = 0; i < STOA_MAX_WEAPONS && given->weapons[i]; i++)
        if (!stoa_owns_weapon(has, stoa_actor_index(self->actors, given->weapons[i])))
            worth += WEAPON_WORTH / (self->me.health.immortal ? 4 : 1);
    for (size_t i = 0; i < STOA_AMMO_KINDS; i++) {
        float share = room_for(given->ammo[i], has->ammo[i], has->ammo_limit[i]) /
                      stoa_max((float)has->ammo_limit[i], 1);
        bool has_enough = self->me.health.immortal && has->ammo[i] > has->ammo_limit[i] / 2;
        if (!has_enough)
            worth += AMMO_WORTH * share *
                     (!uses_ammo(self, i)
                          ? 0.5f
                          : need(has->ammo[i], has->ammo_limit[i]) * (self->me.armed ? 1 : 4));
        if (given->ammo_limit[i] > has->ammo_limit[i]) worth += POWER_WORTH;
    }
    return worth;
}

static float worth_to_body(const bot *self, const stoa_gift *given) {
    stoa_health health = self->me.health;
    float worth = HEALTH_WORTH * need(health.points, health.full) *
                  room_for(given->health, health.points,
                           given->health_limit ? given->health_limit : health.full);
    const stoa_armor *armor = stoa_read(self->me.world, self->me.entity, stoa_armor);
    if (armor)
        worth += ARMOR_WORTH * room_for(given->armor, armor->points,
                                        given->armor_limit ? given->armor_limit : given->armor);
    return worth + (given->power_ticks[STOA_POWER_INVULNERABILITY] ? POWER_WORTH : 0);
}

float worth_of(const bot *self, const stoa_actor *kind) {
    const stoa_gift *given = kind ? kind->gives : NULL;
    if (!given) return 0;
    float worth = (given->keys & ~self->me.inventory.keys ? KEY_WORTH : 0) +
                  worth_of_arms(self, given) +
                  (self->me.health.immortal ? 0 : worth_to_body(self, given));
    return worth > 0 ? worth + LEAST_WORTH : 0;
}
