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

static bool add_component(stoa_world *world, stoa_entity entity, const stoa_yaml_node *fields,
                          stoa_error *err) {
    const stoa_type *type = settable_component(world, fields, err);
    if (!type) return false;
    stoa_scope *scope = stoa_scope_of(world);
    if (!stoa_scope_read(scope, entity, type)) stoa_scope_add(scope, entity, type, NULL);
    return stoa_world_check(world, err) &&
           read_component(world, type, fields, stoa_scope_write(scope, entity, type), err);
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
