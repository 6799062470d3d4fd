// Chooses the entities that a search looks for.
#include "bot/mind.h"
#include "fight/fight.h"

#define GUN_RANGE 640.0f // Map units.

enum {
    MAX_QUARRIES = 48
}; // A search tries each at every node.

static void add(bot *self, stoa_entity entity, bool to_kill, quarry prey) {
    const stoa_position *position = stoa_read(self->me.world, entity, stoa_position);
    const stoa_body *body = stoa_read(self->me.world, entity, stoa_body);
    if (!position || position->sector >= self->land.sector_count || (to_kill && !body) ||
        self->seeker.quarries.count == MAX_QUARRIES)
        return;
    prey.entity = entity;
    prey.place = (stoa_place){position->at, position->sector};
    if (to_kill) {
        prey.height = body->height;
        prey.range = has_gun(self) ? GUN_RANGE : MELEE_RANGE + body->radius;
    }
    (void)list_add(self->seeker.quarries, prey);
}

typedef void actor_visitor(bot *self, stoa_entity entity, const actor *kind, float range);

static void list(bot *self, actor_visitor *visit, float range) {
    self->seeker.quarries.count = 0;
    for (stoa_query query = stoa_each(self->me.world, actor_kind); stoa_next_span(&query);) {
        const actor_kind *kinds = stoa_span_read(&query, actor_kind);
        for (size_t i = 0; i < query.count; i++)
            if (kinds[i].kind < self->actors->actor_count)
                visit(self, query.ids[i], &self->actors->actors[kinds[i].kind], range);
    }
}

static bool is_awaited(const bot *self, uint32_t number) {
    for (uint32_t i = 0; number && i < self->map->trigger_count; i++)
        if (self->map->triggers[i].when & STOA_WHEN_SLAIN && self->map->triggers[i].boss == number)
            return true;
    return false;
}

static void consider_objective(bot *self, stoa_entity entity, const actor *kind, float range) {
    (void)range;
    uint32_t keys = kind->gives ? kind->gives->keys & ~self->me.inventory.keys : 0;
    if (keys) add(self, entity, false, (quarry){.keys = keys});
    const stoa_health *health = stoa_read(self->me.world, entity, stoa_health);
    if (!health || health->points <= 0) return;
    if (stoa_read(self->me.world, entity, stoa_player) ? is_foe(self, entity)
                                                       : actor_does(self->actors, kind, DO_EXIT))
        add(self, entity, true, (quarry){.final = true});
    else if (is_awaited(self, kind->number))
        add(self, entity, true, (quarry){.number = kind->number});
}

void list_objectives(bot *self) {
    list(self, consider_objective, 0);
}

static void consider_monster(bot *self, stoa_entity entity, const actor *kind, float range) {
    (void)range;
    if (kind->monster && is_foe(self, entity) && !is_shunned(self, entity))
        add(self, entity, true, (quarry){.final = true});
}

void list_monsters(bot *self) {
    list(self, consider_monster, 0);
}

// A gift is wanted if at least half of it would be of use.
static bool is_of_use(const bot *self, const gift *given) {
    const stoa_inventory *has = &self->me.inventory;
    if (given->keys & ~has->keys) return true;
    for (size_t i = 0; i < STOA_MAX_WEAPONS && given->weapons[i]; i++)
        if (!owns_weapon(has, actor_index(self->actors, given->weapons[i]))) return true;
    for (size_t i = 0; i < STOA_AMMO_KINDS; i++)
        if (given->ammo[i] && has->ammo[i] + given->ammo[i] / 2 <
                                  has->ammo_limit[i] / (self->me.health.immortal ? 2 : 1))
            return true;
    if (self->me.health.immortal) return false;
    const stoa_armor *armor = stoa_read(self->me.world, self->me.entity, stoa_armor);
    int32_t most_health = given->health_limit ? given->health_limit : self->me.health.full;
    return (given->health && self->me.health.points + given->health / 2 < most_health) ||
           (given->armor && armor &&
            armor->points < (given->armor_limit ? given->armor_limit : given->armor / 2));
}

bool is_wanted(const bot *self, stoa_entity entity) {
    const actor_kind *kind = stoa_read(self->me.world, entity, actor_kind);
    const gift *given = kind && kind->kind < self->actors->actor_count
                            ? self->actors->actors[kind->kind].gives
                            : NULL;
    return given && is_of_use(self, given);
}

static void consider_supply(bot *self, stoa_entity entity, const actor *kind, float range) {
    if (!kind->gives) return;
    const stoa_position *position = stoa_read(self->me.world, entity, stoa_position);
    if (position && gap(self->me.at, flat(position->at)) < range && is_of_use(self, kind->gives) &&
        !is_shunned(self, entity))
        add(self, entity, false, (quarry){.final = true});
}

void list_supplies(bot *self, float range) {
    list(self, consider_supply, range);
}

void list_one(bot *self, stoa_entity entity, bool to_kill) {
    self->seeker.quarries.count = 0;
    add(self, entity, to_kill, (quarry){.final = true});
}
