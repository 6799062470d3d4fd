// Names and numbers as the panel shows them.
#include "capture.h"

#include <stoa/components/actor.h>
#include <stoa/components/sector.h>
#include <stoa/components/thing_name.h>
#include <stoa/inspect.h>
#include <stoa/list.h>
#include <stoa/private/utf8.h>

#include <stdio.h>

void stoa__copy_text(char *to, const char *text) {
    stoa_utf8_copy_printable(to, STOA__TEXT_SIZE, text, SIZE_MAX);
}

void stoa__print_digits(char *to, double number, int digits) {
    snprintf(to, STOA__TEXT_SIZE, "%.*g", digits, number == 0 ? 0 : number); // No "-0".
    char *comma = strchr(to, ',');
    if (comma) *comma = '.';
}

const char *stoa__actor_name(const stoa_world *world, stoa_entity entity) {
    const stoa_type *type = stoa_type_of(stoa_actor_kind);
    const stoa_actor_kind *kind = stoa_read(world, entity, stoa_actor_kind);
    if (!kind) return "";
    return stoa_value_asset(
        world, (stoa_value){.shape = STOA_SHAPE_SINGLE, .field = type->fields, .address = kind});
}

const char *stoa__thing_name(const stoa_world *world, stoa_entity entity) {
    const stoa_thing_name *name = stoa_read(world, entity, stoa_thing_name);
    return name ? stoa_string_text(name->text) : "";
}

// The one that the fewest entities have says most about it.
static const char *rarest_component(const stoa_world *world, stoa_entity entity) {
    const stoa_scope *scope = stoa_scope_of(world);
    const stoa_type *type, *rarest = NULL;
    size_t count, fewest = SIZE_MAX;
    for (uint32_t i = 0; (type = stoa_world_type(world, i)); i++) {
        if (type->role != STOA_ROLE_COMPONENT || !stoa_scope_read(scope, entity, type)) continue;
        stoa_scope_read_all(scope, type, &count);
        if (count > fewest) continue;
        fewest = count;
        rarest = type;
    }
    return rarest ? stoa_type_name(rarest) : "no components";
}

stoa__label stoa__label_of(const stoa_world *world, const stoa__selection *what) {
    stoa__label label = {.of = *what};
    stoa_entity entity = what->entity;
    const char *name = stoa__thing_name(world, entity), *actor = stoa__actor_name(world, entity);
    const stoa_sector_state *sector = stoa_read(world, entity, stoa_sector_state);
    char text[2 * STOA__TEXT_SIZE];
    label.is_gone = entity.bits && !stoa_alive(world, entity);
    if (!entity.bits)
        snprintf(text, sizeof text, "%s", *what->singleton ? what->singleton : "world");
    else if (label.is_gone)
        snprintf(text, sizeof text, "gone");
    else if (sector)
        snprintf(text, sizeof text, "sector %td",
                 sector - stoa_read_all(world, stoa_sector_state, NULL));
    else if (*name && *actor)
        snprintf(text, sizeof text, "%s (%s)", name, actor);
    else if (*name || *actor)
        snprintf(text, sizeof text, "%s%s", name, actor);
    else
        snprintf(text, sizeof text, "{%s}", rarest_component(world, entity));
    stoa__copy_text(label.text, text);
    return label;
}
