// What several effects do.
#include "undercroft/effects/effects.h"

#include <math.h>

#define BURST_RANGE 176.0f // Map units.

const char *const effect_actors[] = {"flare",           "clinging_fire", "clinging_frost",
                                     "lightning_spark", "relic_burst",   NULL};

stoa_entity show_effect(const scene *now, const char *name, stoa_place place) {
    return actor_spawn(stoa_scope_of(now->tick), now->actors, actors_named(now->actors, name),
                       place, 0);
}

static void insert_by_distance(monster_group *group, const figure *centre, const figure *monster) {
    const uint32_t room = sizeof group->members / sizeof *group->members;
    double distance = distance_between(centre, monster);
    uint32_t at = group->count;
    for (; at && distance_between(centre, &group->members[at - 1]) > distance; at--)
        if (at < room) group->members[at] = group->members[at - 1];
    if (at < room) group->members[at] = *monster;
    group->count += group->count < room;
}

monster_group monsters_about(const scene *now, const figure *centre, float range) {
    monster_group group = {0};
    for (stoa_query query = stoa_each(now->tick, hunter); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            figure monster = figure_of(now, query.ids[i]);
            if (monster.alive && !stoa_same_entity(monster.entity, centre->entity) &&
                distance_between(centre, &monster) - monster.radius < range &&
                sees(now, centre, &monster))
                insert_by_distance(&group, centre, &monster);
        }
    }
    return group;
}

void burst(const scene *now, const figure *centre, stoa_entity from, int32_t damage) {
    show_effect(now, "relic_burst", raised(centre->place, 16));
    monster_group caught = monsters_about(now, centre, BURST_RANGE);
    for (const figure *each = caught.members; each < caught.members + caught.count; each++) {
        stoa_vec3 away = way_of(bearing(centre, each), 0, 1);
        stoa_emit(now->tick, stoa_damage, .to = each->entity, .from = from, .points = damage,
                  .push = {away.x, away.y});
    }
}

void heal_by(stoa_health *health, float *owed, int32_t limit) {
    float whole = floorf(fmaxf(*owed, 0));
    *owed -= whole;
    if (health->points > 0 && health->points < limit)
        health->points = (int32_t)fmin((double)health->points + whole, limit);
}
