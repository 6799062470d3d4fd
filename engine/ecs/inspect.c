#include "fields.h"
#include "print.h"
#include "state.h"

#include <stoa/text.h>

#include <stdlib.h>

const stoa_type *stoa_world_type(const stoa_world *world, uint32_t index) {
    return index < world->map_count ? world->maps[index].type : NULL;
}

const stoa_field *stoa_type_field(const stoa_type *type, const char *name) {
    const stoa_field *renamed = NULL;
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        if (stoa_same_name(field->name, name)) return field;
        if (stoa__among(name, field->formerly)) renamed = field;
    }
    return renamed;
}

typedef struct shown_field {
    const stoa_world *world;
    const stoa_field *field;
    const unsigned char *elements;
} shown_field;

static const char *text_of(const shown_field *shown, const void *element, stoa_arena *scratch) {
    const stoa_field *field = shown->field;
    if (!field->asset)
        return stoa_arena_print(scratch, "%.*s", (int)field->size, (const char *)element);
    const stoa_asset_kind *kind = stoa__asset_kind(shown->world, field->asset);
    const char *name =
        kind ? kind->name_of(kind->context, (uint32_t)stoa__load_number(field->kind, element))
             : NULL;
    return name ? name : "";
}

static bool print_field(FILE *out, const void *subject, stoa_arena *scratch) {
    const shown_field *shown = subject;
    const stoa_field *field = shown->field;
    uint32_t count = stoa__element_count(field);
    bool is_text = field->asset || field->kind == STOA_FIELD_STRING;
    for (uint32_t i = 0; i < count; i++) {
        const void *element = shown->elements + i * stoa__element_size(field->kind);
        if (is_text && !(element = text_of(shown, element, scratch))) return false;
        fputs(i ? ", " : count > 1 ? "[" : "", out);
        stoa__print_element(out, is_text ? STOA_FIELD_STRING : field->kind, element);
    }
    if (count > 1) fputc(']', out);
    return !ferror(out);
}

char *stoa_field_text(const stoa_world *world, const stoa_field *field, const void *value,
                      stoa_arena *arena) {
    shown_field shown = {world, field, (const unsigned char *)value + field->offset};
    char *text = stoa__print_to_text(print_field, &shown, NULL);
    char *kept = text ? stoa_arena_print(arena, "%s", text) : NULL;
    free(text);
    return kept;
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
