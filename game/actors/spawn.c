#include "actors/living.h"

const void *find_part(const part_list *list, const stoa_type *type) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->parts[i].type == type) return list->parts[i].value;
    return NULL;
}

const actor *actor_of(const stoa_scope *scope, const actor_library *library, stoa_entity entity) {
    const actor_kind *is = stoa_read(scope, entity, actor_kind);
    return is && is->kind ? &library->actors[is->kind] : NULL;
}

static void add_parts(stoa_scope *scope, stoa_entity entity, const part_list *list,
                      stoa_place place, float yaw) {
    stoa_add(scope, entity, stoa_position, place.position, place.sector);
    stoa_add(scope, entity, stoa_orientation, .yaw = yaw);
    for (uint32_t i = 0; i < list->count; i++)
        stoa_scope_add(scope, entity, list->parts[i].type, list->parts[i].value);
}

static void spawn_children(stoa_scope *scope, stoa_entity parent, const part_list *list,
                           stoa_place place) {
    for (uint32_t i = 0; i < list->child_count; i++) {
        stoa_entity child = stoa_spawn(scope);
        add_parts(scope, child, &list->children[i], place, 0);
        const stoa_parent *given = find_part(&list->children[i], stoa_type_of(stoa_parent));
        stoa_parent link = given ? *given : (stoa_parent){0};
        link.entity = parent;
        stoa_scope_add(scope, child, stoa_type_of(stoa_parent), &link);
        spawn_children(scope, child, &list->children[i], place);
    }
}

void actor_become(stoa_scope *scope, const actor_library *library, stoa_entity entity,
                  const actor *kind, stoa_place place, float yaw) {
    add_parts(scope, entity, &kind->parts, place, yaw);
    stoa_add(scope, entity, actor_kind, actor_index(library, kind));
    if (!kind->frame_count) return;
    uint32_t shown = kind->first_frame;
    while (shown && !library->frames[shown].ticks) shown = library->frames[shown].next;
    const stoa_sprite *given = actor_part_of(kind, stoa_sprite);
    stoa_sprite sprite = given ? *given : (stoa_sprite){.scale = 1};
    sprite.pose = library->frames[shown].pose;
    sprite.glows = library->frames[shown].glows;
    stoa_scope_add(scope, entity, stoa_type_of(stoa_sprite), &sprite);
    stoa_add(scope, entity, actor_state, .frame = kind->first_frame, .starting = true);
}

stoa_entity actor_spawn(stoa_scope *scope, const actor_library *library, const actor *kind,
                        stoa_place place, float yaw) {
    stoa_entity entity = stoa_spawn(scope);
    actor_become(scope, library, entity, kind, place, yaw);
    spawn_children(scope, entity, &kind->parts, place);
    return entity;
}
