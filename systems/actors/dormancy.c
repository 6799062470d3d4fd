#include "dormancy.h"

// The light of the map that an entity was made from, or NULL.
static const stoa_thing *light_of(const stoa_scope *scope, const stoa_map *map,
                                  stoa_entity entity) {
    const stoa_tagged_thing *own = stoa_read(scope, entity, stoa_tagged_thing);
    const stoa_thing *thing =
        own && own->thing && own->thing <= map->thing_count ? &map->things[own->thing - 1] : NULL;
    return thing && thing->kind == STOA_THING_LIGHT ? thing : NULL;
}

void stoa__deactivate(stoa_scope *scope, const stoa_rules *rules, stoa_entity entity) {
    const stoa_actor *kind = stoa_actor_of(scope, rules->actors, entity);
    const stoa_health *health = stoa_read(scope, entity, stoa_health);
    stoa_actor_state *state = stoa_write(scope, entity, stoa_actor_state);
    if (light_of(scope, rules->map, entity)) {
        stoa_remove(scope, entity, stoa_point_light);
    } else if (kind && kind->monster && state && health && health->points > 0) {
        *state = (stoa_actor_state){.frame = state->frame};
    } else {
        return;
    }
    stoa_add_default(scope, entity, stoa_dormant);
}

void stoa__activate(stoa_scope *scope, const stoa_rules *rules, stoa_entity entity) {
    if (!stoa_read(scope, entity, stoa_dormant)) return;
    stoa_remove(scope, entity, stoa_dormant);
    const stoa_thing *light = light_of(scope, rules->map, entity);
    if (light)
        stoa_add(scope, entity, stoa_point_light, .color = light->color, .radius = light->radius);
    stoa_actor_state *state = stoa_write(scope, entity, stoa_actor_state);
    if (state) state->starting = true;
}
