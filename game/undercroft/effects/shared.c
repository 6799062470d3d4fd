// What several effects do.
#include "effects/effects.h"

#include <math.h>

#define BURST_RANGE 176.0f // Map units.

const char *const effect_actors[] = {"flare",           "clinging_fire", "clinging_frost",
                                     "lightning_spark", "relic_burst",   NULL};

stoa_entity show_effect(const stoa_rules_context *now, const char *name, stoa_place place) {
    return stoa_actor_spawn(stoa_scope_of(now->tick), now->actors,
                            stoa_actors_named(now->actors, name), place, 0);
}

monster_search monsters_about(const stoa_rules_context *now, const stoa_body_info *centre,
                              float range) {
    return (monster_search){
        .now = now, .centre = centre, .range = range, .query = stoa_each(now->tick, stoa_hunter)};
}

bool next_monster(monster_search *search) {
    const stoa_body_info *centre = search->centre, *monster = &search->found;
    do {
        for (; search->next == search->query.count; search->next = 0)
            if (!stoa_next_span(&search->query)) return false;
        search->found = stoa_body_info_of(search->now, search->query.ids[search->next++]);
    } while (!(monster->alive && !stoa_same_entity(monster->entity, centre->entity) &&
               stoa_distance_between(centre, monster) - monster->radius < search->range &&
               stoa_body_sees(search->now, centre, monster)));
    return true;
}

void burst(const stoa_rules_context *now, const stoa_body_info *centre, stoa_entity from,
           int32_t damage) {
    show_effect(now, "relic_burst", stoa_place_raised(centre->place, 16));
    for (monster_search caught = monsters_about(now, centre, BURST_RANGE); next_monster(&caught);) {
        stoa_vec3 away = stoa_direction_vector(stoa_bearing(centre, &caught.found), 0, 1);
        stoa_emit(now->tick, stoa_damage, .to = caught.found.entity, .from = from, .points = damage,
                  .push = {away.x, away.y});
    }
}

void heal_by(stoa_health *health, float *owed, int32_t limit) {
    float whole = floorf(fmaxf(*owed, 0));
    *owed -= whole;
    if (health->points > 0 && health->points < limit)
        health->points = (int32_t)fmin((double)health->points + whole, limit);
}
