#include <stoa/private/actors.h>
#include <stoa/rules.h>

const void *stoa_actor_find_part(const stoa_actor_parts *list, const stoa_type *type) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->parts[i].type == type) return list->parts[i].value;
    return NULL;
}

const stoa_actor *stoa_scope_actor_of(const stoa_scope *scope, const stoa_actor_library *library,
                                      stoa_entity entity) {
    const stoa_actor_kind *is = stoa_read(scope, entity, stoa_actor_kind);
    return is && is->kind ? &library->actors[is->kind] : NULL;
}

static void add_parts(stoa_scope *scope, stoa_entity entity, const stoa_actor_parts *list,
                      stoa_place place, float yaw) {
    stoa_add(scope, entity, stoa_position, place.position, place.sector);
    stoa_add(scope, entity, stoa_orientation, .yaw = yaw);
    for (uint32_t i = 0; i < list->count; i++)
        stoa_scope_add(scope, entity, list->parts[i].type, list->parts[i].value);
}

static void spawn_children(stoa_scope *scope, stoa_entity parent, const stoa_actor_parts *list,
                           stoa_place place) {
    for (uint32_t i = 0; i < list->child_count; i++) {
        stoa_entity child = stoa_spawn(scope);
        add_parts(scope, child, &list->children[i], place, 0);
        const stoa_parent *given =
            stoa_actor_find_part(&list->children[i], stoa_type_of(stoa_parent));
        stoa_parent link = given ? *given : (stoa_parent){0};
        link.entity = parent;
        stoa_scope_add(scope, child, stoa_type_of(stoa_parent), &link);
        spawn_children(scope, child, &list->children[i], place);
    }
}

void stoa_actor_become(stoa_scope *scope, const stoa_actor_library *library, stoa_entity entity,
                       const stoa_actor *kind, stoa_place place, float yaw) {
    add_parts(scope, entity, &kind->parts, place, yaw);
    stoa_add(scope, entity, stoa_actor_kind, stoa_actor_index(library, kind));
    if (!kind->frame_count) return;
    uint32_t shown = kind->first_frame;
    while (shown && !library->frames[shown].ticks) shown = library->frames[shown].next;
    const stoa_sprite *given = stoa_actor_part_of(kind, stoa_sprite);
    stoa_sprite sprite = given ? *given : (stoa_sprite){.scale = 1};
    sprite.pose = library->frames[shown].pose;
    sprite.glows = library->frames[shown].glows;
    stoa_scope_add(scope, entity, stoa_type_of(stoa_sprite), &sprite);
    stoa_add(scope, entity, stoa_actor_state, .frame = kind->first_frame, .starting = true);
}

stoa_entity stoa_actor_spawn(stoa_scope *scope, const stoa_actor_library *library,
                             const stoa_actor *kind, stoa_place place, float yaw) {
    stoa_entity entity = stoa_spawn(scope);
    stoa_actor_become(scope, library, entity, kind, place, yaw);
    spawn_children(scope, entity, &kind->parts, place);
    return entity;
}

stoa_entity stoa_rules_spawn(stoa_scope *scope, const stoa_rules *rules, const stoa_actor *kind,
                             stoa_place place, float yaw, stoa_entity target) {
    stoa_entity entity = stoa_actor_spawn(scope, rules->actors, kind, place, yaw);
    if (kind->gives) stoa_add(scope, entity, stoa_item, .dropped = false);
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    if (rules->map->has_doom_rules && body && !body->monster && !body->player) {
        stoa_body fenced = *body;
        fenced.fenced = true;
        stoa_scope_add(scope, entity, stoa_type_of(stoa_body), &fenced);
    }
    const stoa_hunter *usual = stoa_actor_part_of(kind, stoa_hunter);
    if (usual && target.bits) {
        stoa_hunter hunter = *usual;
        hunter.heard = hunter.target = target;
        stoa_scope_add(scope, entity, stoa_type_of(stoa_hunter), &hunter);
    }
    return entity;
}

stoa_entity stoa_spawn_actor(stoa_tick *tick, const stoa_rules *rules, const char *name,
                             stoa_place place, float yaw) {
    const stoa_actor *kind = stoa_actors_named(rules->actors, name);
    if (kind && kind->loaded) {
        if (kind->monster && kind->counts) stoa_write_singleton(tick, stoa_totals)->kills++;
        return stoa_rules_spawn(stoa_scope_of(tick), rules, kind, place, yaw, (stoa_entity){0});
    }
    stoa_error why;
    if (kind)
        stoa_fail(&why, STOA_ERR_USAGE, "call stoa_actors_require before spawning \"%s\"", name);
    else
        stoa_fail(&why, STOA_ERR_NOT_FOUND, "there is no actor \"%s\"", name);
    stoa_tick_fail(tick, &why);
    return (stoa_entity){0};
}
