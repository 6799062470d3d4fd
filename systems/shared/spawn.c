#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/names.h>
#include <stoa/private/world.h>
#include <stoa/spawn.h>
#include <stoa/text.h>

void stoa_spawn_sectors(stoa_world *world, const stoa_level *level) {
    const stoa_sector_state *states = stoa_level_at_rest(level).sectors;
    for (uint32_t i = 0; i < stoa_level_sector_count(level); i++)
        stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), stoa_type_of(stoa_sector_state),
                       &states[i]);
}

stoa_entity stoa_spawn_at(stoa_world *world, stoa_place place, float yaw) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, .at = place.position, .sector = place.sector);
    stoa_add(world, entity, stoa_orientation, .yaw = yaw);
    return entity;
}

const stoa_type *stoa_component_of_entry(const stoa_world *world, const stoa_yaml_node *entry,
                                         stoa_error *err) {
    const stoa_type *type = stoa_world_find_type(world, entry->key);
    if (!type || type->role != STOA_ROLE_COMPONENT)
        stoa_yaml_fail(entry, err, "there is no such component");
    else if (type == stoa_type_of(stoa_position) || type == stoa_type_of(stoa_sector_state))
        stoa_yaml_fail(entry, err, "this comes from the level, and cannot be set here");
    else
        return type;
    return NULL;
}

static bool find_entity(void *context, const char *name, stoa_entity *entity, stoa_error *err) {
    const stoa_world *world = context;
    stoa_query each = stoa_each(world, stoa_thing_name);
    *entity = (stoa_entity){0};
    if (!stoa_next_named(&each, name))
        return stoa_same_name(name, "none") ||
               stoa_fail(err, STOA_ERR_NOT_FOUND, "no thing or shape is named \"%.80s\"", name);
    *entity = each.entity;
    return !stoa_next_named(&each, name) ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "several things are named \"%.80s\"", name);
}

static bool add_component(stoa_world *world, stoa_entity entity, const stoa_yaml_node *entry,
                          stoa_error *err) {
    if (stoa_world_skips_component(world, entry)) return true;
    const stoa_type *type = stoa_component_of_entry(world, entry, err);
    if (!type) return false;
    stoa_scope *scope = stoa_scope_of(world);
    if (!stoa_scope_read(scope, entity, type)) stoa_scope_add(scope, entity, type, NULL);
    stoa_edit_desc edit = {
        .type = type, .yaml = entry, .find_entity = find_entity, .context = world};
    return stoa_world_check(world, err) &&
           stoa_world_edit(world, stoa_scope_write(scope, entity, type), &edit, err);
}

static bool spawn_children(stoa_world *world, stoa_entity parent, const stoa_yaml_node *list,
                           stoa_error *err) {
    if (!stoa_yaml_expect(list, STOA_YAML_LIST, err)) return false;
    stoa_position place = *stoa_read(world, parent, stoa_position);
    for (uint32_t i = 0; i < list->count; i++) {
        stoa_entity child = stoa_spawn_at(world, (stoa_place){place.at, place.sector}, 0);
        stoa_add(world, child, stoa_parent, .entity = parent);
        if (!stoa_add_components(world, child, &list->items[i], err)) return false;
    }
    return true;
}

bool stoa_add_components(stoa_world *world, stoa_entity entity, const stoa_yaml_node *mapping,
                         stoa_error *err) {
    if (!mapping) return true;
    if (!stoa_world_check(world, err) || !stoa_yaml_expect(mapping, STOA_YAML_MAP, err))
        return false;
    if (!stoa_read(world, entity, stoa_position))
        return stoa_fail(err, STOA_ERR_USAGE, "the entity is dead or has no position");
    for (uint32_t i = 0; i < mapping->count; i++) {
        const stoa_yaml_node *entry = &mapping->items[i];
        bool added = stoa_same_name(entry->key, "children")
                         ? spawn_children(world, entity, entry, err)
                         : add_component(world, entity, entry, err);
        if (!added) return false;
    }
    return true;
}
