// Chooses the entities that a search looks for.
#include "state.h"

#include <stoa/pickups.h>

// Map units.
#define GUN_RANGE 640.0f
#define MOST_WORTH 4000.0f

// A search tries each at every node.
enum {
    MAX_TARGETS = 48
};

static void add(bot *self, stoa_entity entity, bool to_kill, target victim) {
    const stoa_position *position = stoa_read(self->me.world, entity, stoa_position);
    const stoa_body *body = stoa_read(self->me.world, entity, stoa_body);
    if (!position || position->sector >= self->graph.sector_count || (to_kill && !body) ||
        self->planner.targets.count == MAX_TARGETS)
        return;
    victim.entity = entity;
    victim.place = (stoa_place){position->at, position->sector};
    if (to_kill) {
        victim.height = body->height;
        victim.range = self->me.armed ? GUN_RANGE : MELEE_RANGE + body->radius;
    }
    (void)stoa_array_add(self->planner.targets, victim);
}

typedef void actor_visitor(bot *self, stoa_entity entity, const stoa_actor *kind, float range);

static void list(bot *self, actor_visitor *visit, float range) {
    self->planner.targets.count = 0;
    for (stoa_query query = stoa_each(self->me.world, stoa_actor_kind); stoa_next_span(&query);) {
        const stoa_actor_kind *kinds = stoa_span_read(&query, stoa_actor_kind);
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

static void consider_objective(bot *self, stoa_entity entity, const stoa_actor *kind, float range) {
    (void)range;
    uint32_t keys = kind->gives ? kind->gives->keys & ~self->me.inventory.keys : 0;
    if (keys) add(self, entity, false, (target){.keys = keys});
    const stoa_health *health = stoa_read(self->me.world, entity, stoa_health);
    if (!health || health->points <= 0 || stoa_read(self->me.world, entity, stoa_dormant)) return;
    if (stoa_read(self->me.world, entity, stoa_player) ? is_enemy(self, entity)
                                                       : actor_does(self->actors, kind, "exit"))
        add(self, entity, true, (target){.final = true});
    else if (is_awaited(self, kind->number))
        add(self, entity, true, (target){.number = kind->number});
}

void list_objectives(bot *self) {
    list(self, consider_objective, 0);
}

static void consider_monster(bot *self, stoa_entity entity, const stoa_actor *kind, float range) {
    (void)range;
    if (kind->monster && is_enemy(self, entity) && !is_ignored(self, entity))
        add(self, entity, true, (target){.final = true});
}

void list_monsters(bot *self) {
    list(self, consider_monster, 0);
}

static void consider_supply(bot *self, stoa_entity entity, const stoa_actor *kind, float least) {
    const stoa_position *position =
        kind->gives ? stoa_read(self->me.world, entity, stoa_position) : NULL;
    if (!position || position->sector >= self->graph.sector_count ||
        stoa_distance(self->me.at, stoa_xy(position->at)) > MOST_WORTH)
        return;
    float worth = stoa_min(worth_of(self, kind), MOST_WORTH);
    // It does not hunt for secrets.
    bool is_hidden = self->me.statuses[position->sector].secret;
    if (worth > least && stoa_distance(self->me.at, stoa_xy(position->at)) < worth && !is_hidden &&
        !is_ignored(self, entity))
        add(self, entity, false, (target){.worth = (uint32_t)worth, .final = true});
}

uint32_t list_supplies(bot *self, float least) {
    list(self, consider_supply, least);
    uint32_t most = 0;
    for (uint32_t i = 0; i < self->planner.targets.count; i++)
        if (self->planner.targets.items[i].worth > most)
            most = self->planner.targets.items[i].worth;
    return most;
}

void list_one(bot *self, stoa_entity entity, bool to_kill) {
    self->planner.targets.count = 0;
    add(self, entity, to_kill, (target){.final = true});
}
