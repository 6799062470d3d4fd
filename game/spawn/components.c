// Entities from YAML.
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/text.h>

stoa_entity spawn_at(stoa_world *world, stoa_vec3 at, uint32_t sector, float yaw) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, at, sector);
    stoa_add(world, entity, stoa_orientation, .yaw = yaw);
    return entity;
}

// The entity's component, which it gets with its defaults if need be. NULL fills err.
static void *ensure(stoa_world *world, stoa_entity entity, const stoa_type *type, stoa_error *err) {
    stoa_scope *scope = stoa_scope_of(world);
    if (!stoa_scope_read(scope, entity, type)) stoa_scope_add(scope, entity, type, NULL);
    return stoa_world_check(world, err) ? stoa_scope_write(scope, entity, type) : NULL;
}

static bool add_component(stoa_world *world, stoa_entity entity, const stoa_yaml_node *fields,
                          stoa_error *err) {
    const stoa_type *type = stoa_world_find_type(world, fields->key);
    if (!type || type->role != STOA_ROLE_COMPONENT)
        return stoa_yaml_fail(fields, err, "there is no such component");
    if (type == stoa_type_of(stoa_position) || type == stoa_type_of(stoa_sector_state))
        return stoa_yaml_fail(fields, err, "this comes from the level, and cannot be set here");
    void *value = ensure(world, entity, type, err);
    if (!value) return false;
    bool bare = fields->kind == STOA_YAML_SCALAR && !fields->text[0]; // Just `velocity:`.
    return bare || stoa_world_read_yaml(world, type, fields, value, err);
}

static bool spawn_children(session *game, stoa_entity parent, const stoa_yaml_node *list,
                           stoa_error *err) {
    if (!stoa_yaml_expect(list, STOA_YAML_LIST, err)) return false;
    stoa_position place = *stoa_read(game->world, parent, stoa_position);
    for (uint32_t i = 0; i < list->count; i++) {
        stoa_entity child = spawn_at(game->world, place.at, place.sector, 0);
        stoa_add(game->world, child, stoa_parent, .entity = parent);
        if (!stoa_world_check(game->world, err) ||
            !add_components(game, child, &list->items[i], err))
            return false;
    }
    return true;
}

static bool add_entry(session *game, stoa_entity entity, const stoa_yaml_node *entry,
                      stoa_error *err) {
    return stoa_same_name(entry->key, "children") ? spawn_children(game, entity, entry, err)
                                                  : add_component(game->world, entity, entry, err);
}

bool add_components(session *game, stoa_entity entity, const stoa_yaml_node *mapping,
                    stoa_error *err) {
    if (!stoa_yaml_expect(mapping, STOA_YAML_MAP, err)) return false;
    for (uint32_t i = 0; mapping && i < mapping->count; i++)
        if (!add_entry(game, entity, &mapping->items[i], err)) return false;
    return true;
}

static bool enter_first_state(session *game, stoa_entity entity, actor *kind, stoa_error *err) {
    if (!actor_prepare(&game->actors, kind, err)) return false;
    stoa_sprite *sprite = ensure(game->world, entity, stoa_type_of(stoa_sprite), err);
    if (!sprite) return false;
    actor_state state;
    actor_enter_frame(&game->actors, kind->first_frame, &state, sprite);
    // Each starts partway through its frame, or a row of torches would flicker as one.
    if (state.ticks_left)
        state.ticks_left -= (uint32_t)(stoa_world_entities(game->world) % state.ticks_left);
    stoa_add(game->world, entity, actor_state, state.frame, state.ticks_left);
    return true;
}

bool become_actor(session *game, stoa_entity entity, actor *kind, stoa_error *err) {
    const stoa_yaml_node *root = stoa_yaml_root(kind->file);
    for (uint32_t i = 0; i < root->count; i++)
        if (!actors_own_key(root->items[i].key) && !add_entry(game, entity, &root->items[i], err))
            return false;
    stoa_body *body = stoa_write(game->world, entity, stoa_body);
    if (body) body->monster |= kind->monster;
    return !kind->frame_count || enter_first_state(game, entity, kind, err);
}
