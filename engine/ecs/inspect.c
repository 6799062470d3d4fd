#include "fields.h"
#include "print.h"
#include "state.h"

#include <stoa/text.h>

#include <stdlib.h>

const stoa_type *stoa_world_type(const stoa_world *world, uint32_t index) {
    return index < world->map_count ? world->maps[index].type : NULL;
}

bool stoa_world_next_entity(const stoa_world *world, stoa_entity *entity) {
    uint32_t slot = entity->bits ? stoa__slot_of(*entity) + 1 : 0;
    for (uint32_t number = stoa__lane_of(*entity); number < world->ids.lane_count; number++) {
        const stoa__lane *lane = &world->ids.lanes[number];
        while (slot < lane->count && lane->records[slot].generation % 2 == 0) slot++;
        if (slot < lane->count) {
            *entity = stoa__id(lane->records[slot].generation, number, slot);
            return true;
        }
        slot = 0;
    }
    return false;
}

const stoa_field *stoa_type_field(const stoa_type *type, const char *name) {
    const stoa_field *renamed = NULL;
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        if (stoa_same_name(field->name, name)) return field;
        if (stoa__among(name, field->formerly)) renamed = field;
    }
    return renamed;
}

typedef struct shown_value {
    const stoa_world *world;
    stoa_value value;
} shown_value;

static void print_shown(FILE *out, const void *subject) {
    const shown_value *shown = subject;
    stoa__print_value(out, shown->world, shown->value);
}

char *stoa_value_yaml(const stoa_world *world, stoa_value value, stoa_arena *arena) {
    char *text = stoa__print_to_text(print_shown, &(shown_value){world, value}, NULL);
    char *kept = text ? stoa_arena_print(arena, "%s", text) : NULL;
    free(text);
    return kept;
}

char *stoa_field_text(const stoa_world *world, const stoa_field *field, const void *value,
                      stoa_arena *arena) {
    return stoa_value_yaml(world, stoa__field_value(field, value), arena);
}

const char *stoa_value_asset(const stoa_world *world, stoa_value value) {
    if (value.shape != STOA_SHAPE_SINGLE || !value.field->asset) return "";
    size_t length;
    stoa__text_source source = stoa__text_source_of(world, value.field);
    return stoa__load_text(&source, value.address, &length);
}

stoa_entity_text stoa_entity_name(stoa_entity entity) {
    stoa_entity_text name = {"none"};
    if (entity.bits)
        snprintf(name.text, sizeof name.text, "%u.%u.%u", stoa__lane_of(entity),
                 stoa__slot_of(entity), stoa__generation_of(entity));
    return name;
}

// Whatever does not print back the same, such as a number too large for its bits, is no name.
bool stoa_entity_named(const char *name, stoa_entity *entity) {
    uint32_t parts[3];
    const char *next = name;
    for (int i = 0; i < 3; i++) {
        char *end;
        parts[i] = (uint32_t)strtoul(next, &end, 10);
        next = end + (*end == '.');
    }
    *entity = stoa__id(parts[2], parts[0], parts[1]);
    return stoa_same_name(stoa_entity_name(*entity).text, name);
}

void stoa_world_set_editor(stoa_world *world, const stoa_world_editor *editor) {
    world->editor = *editor;
}
