// What several effects do.
#include "effects/effects.h"

#include <math.h>

#define BURST_RANGE 176.0f // Map units.

const char *const effect_actors[] = {"flare",           "clinging_fire", "clinging_frost",
                                     "lightning_spark", "relic_burst",   NULL};

stoa_entity show_effect(const stoa_rules_context *ctx, const char *name, stoa_place place) {
    return stoa_actor_spawn(stoa_scope_of(ctx->tick), ctx->actors,
                            stoa_actors_named(ctx->actors, name), place, 0);
}

monster_search monsters_about(const stoa_rules_context *ctx, const stoa_body_info *centre,
                              float range) {
    return (monster_search){
        .ctx = ctx, .centre = centre, .range = range, .query = stoa_each(ctx->tick, stoa_hunter)};
}

bool next_monster(monster_search *search) {
    const stoa_body_info *centre = search->centre, *monster = &search->found;
    do {
        for (; search->next == search->query.count; search->next = 0)
            if (!stoa_next_span(&search->query)) return false;
        search->found = stoa_body_info_of(search->ctx, search->query.ids[search->next++]);
    } while (!(monster->alive && !stoa_same_entity(monster->entity, centre->entity) &&
               stoa_distance_between(centre, monster) - monster->radius < search->range &&
               stoa_body_sees(search->ctx, centre, monster)));
    return true;
}

void burst(const stoa_rules_context *ctx, const stoa_body_info *centre, stoa_entity from,
           int32_t damage) {
    show_effect(ctx, "relic_burst", stoa_place_raised(centre->place, 16));
    for (monster_search caught = monsters_about(ctx, centre, BURST_RANGE); next_monster(&caught);) {
        stoa_vec3 away = stoa_direction_vector(stoa_bearing(centre, &caught.found), 0, 1);
        stoa_emit(ctx->tick, stoa_damage, .to = caught.found.entity, .from = from, .points = damage,
                  .push = {away.x, away.y});
    }
}

void heal_by(stoa_health *health, float *owed, int32_t limit) {
    float whole = floorf(fmaxf(*owed, 0));
    *owed -= whole;
    if (health->points > 0 && health->points < limit)
        health->points = (int32_t)fmin((double)health->points + whole, limit);
}
