// Taking scripts' values to the next level, whose world has types of its own.
#include "scripts.h"

#include <stoa/inspect.h>

// By way of YAML, field by field: one whose declaration has changed meanwhile keeps its default.
static void copy_fields(stoa_world *to, const stoa_type *type, void *value, const stoa_world *from,
                        stoa_value old) {
    stoa_arena arena = {0};
    for (const stoa_field *field = type->fields; field && field->name; field++) {
        stoa_value part = stoa_value_find(old, field->name);
        const char *text = part.shape ? stoa_value_yaml(from, part, &arena) : NULL;
        if (text) text = stoa_arena_print(&arena, "[%s]", text);
        stoa_yaml *document = text ? stoa_yaml_parse("", text, strlen(text), NULL) : NULL;
        if (document && stoa_yaml_root(document)->count)
            stoa_world_edit(to, value,
                            &(stoa_edit_desc){.type = type,
                                              .path = field->name,
                                              .yaml = stoa_yaml_root(document)->items},
                            NULL);
        stoa_yaml_destroy(document);
    }
    stoa_arena_release(&arena);
}

void stoa_scripts_carry(const stoa_scripts *to, stoa_entity player, const stoa_world *from,
                        stoa_entity old) {
    stoa_world *world = to->stage->host.world;
    stoa_scope *scope = stoa_scope_of(world);
    stoa_type_role role = player.bits ? STOA_ROLE_COMPONENT : STOA_ROLE_SINGLETON;
    for (uint32_t i = 0; i < to->declared.types.count; i++) {
        const stoa_type *type = to->declared.types.items[i]->defined;
        const stoa_type *before = stoa_world_find_type(from, type->name);
        if (!to->declared.types.items[i]->is_carried || type->role != role || !before ||
            before->role != role)
            continue;
        const void *had = player.bits ? stoa_scope_read(stoa_scope_of(from), old, before)
                                      : stoa_scope_read_all(stoa_scope_of(from), before, NULL);
        if (!had) continue;
        if (player.bits) stoa_scope_add(scope, player, type, NULL);
        void *value = player.bits ? stoa_scope_write(scope, player, type)
                                  : stoa_scope_write_all(scope, type, NULL);
        if (value) copy_fields(world, type, value, from, stoa_value_of(before, had));
    }
}
