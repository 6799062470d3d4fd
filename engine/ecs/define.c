// Types that are made at run time.
#include "state.h"

#include <stdalign.h>

static uint32_t alignment_of(const stoa_field *field) {
    if (field->list || field->kind == STOA_FIELD_GROWING_STRING) return alignof(stoa__list);
    if (field->members) return field->members->alignment;
    return field->kind == STOA_FIELD_STRING ? 1 : stoa__kind_size(field->kind);
}

static uint64_t size_of(const stoa_field *field) {
    if (field->list) return sizeof(stoa__list);
    if (field->kind == STOA_FIELD_STRING) return field->size;
    return (uint64_t)stoa__item_size(field) * (field->length ? field->length : 1);
}

static uint64_t round_up(uint64_t size, uint32_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

bool stoa__lay_out(stoa_type *type, stoa_field *fields, stoa_error *err) {
    uint64_t end = 0;
    type->alignment = 1;
    for (stoa_field *field = fields; field->name; field++) {
        if (!stoa__check_shape(field, err)) return false;
        uint32_t alignment = alignment_of(field);
        uint64_t offset = round_up(end, alignment);
        end = offset + size_of(field);
        if (end > STOA__LARGEST_TYPE)
            return stoa_fail(err, STOA_ERR_LIMIT, "a value takes at most 1 GiB");
        field->offset = (uint32_t)offset;
        field->size = (uint32_t)(end - offset);
        if (alignment > type->alignment) type->alignment = alignment;
    }
    type->fields = fields->name ? fields : NULL;
    type->size = end ? (uint32_t)round_up(end, type->alignment) : 1; // As a STOA_TAG.
    return true;
}

// Replaces a text, unless it is NULL, with a copy.
static bool keep_text(stoa_arena *arena, const char **text) {
    return !*text || (*text = stoa_arena_print(arena, "%s", *text));
}

static bool keep_names(stoa_arena *arena, stoa_field *field) {
    if (!field->names) return true;
    size_t count = 0;
    while (field->names[count].name) count++;
    stoa_enum_name *names = stoa_arena_copy(arena, field->names, count + 1, sizeof *names);
    for (size_t i = 0; names && i < count; i++)
        if (!keep_text(arena, &names[i].name) || !keep_text(arena, &names[i].formerly))
            return false;
    return (field->names = names);
}

static stoa_type *build(stoa_arena *arena, const stoa_type *desc, int depth, stoa_error *err);

static bool keep_field(stoa_arena *arena, stoa_field *field, int depth, stoa_error *err) {
    if (!keep_text(arena, &field->name) || !keep_text(arena, &field->formerly) ||
        !keep_text(arena, &field->asset) || !keep_text(arena, &field->unit) ||
        !keep_names(arena, field))
        return stoa_fail_memory(err);
    if (!field->members || field->members->size) return true;
    return (field->members = build(arena, field->members, depth + 1, err)) ||
           stoa_fail_in(err, "%s", field->name);
}

static bool fill(stoa_arena *arena, stoa_type *type, int depth, stoa_error *err) {
    if (depth > STOA__DEEPEST_STRUCT)
        return stoa_fail(err, STOA_ERR_LIMIT, "structs nest at most %d deep", STOA__DEEPEST_STRUCT);
    if (type->defaults)
        return stoa_fail(err, STOA_ERR_USAGE, "it has no layout yet, so give its defaults as YAML");
    size_t count = 0;
    while (stoa__fields(type)[count].name) count++;
    stoa_field *fields = stoa_arena_copy(arena, stoa__fields(type), count + 1, sizeof *fields);
    if (!fields || !keep_text(arena, &type->name) || !keep_text(arena, &type->formerly))
        return stoa_fail_memory(err);
    type->c_name = type->name ? type->name : "struct";
    for (size_t i = 0; i < count; i++)
        if (!keep_field(arena, &fields[i], depth, err)) return false;
    return stoa__lay_out(type, fields, err);
}

static stoa_type *build(stoa_arena *arena, const stoa_type *desc, int depth, stoa_error *err) {
    stoa_type *type = stoa_arena_copy(arena, desc, 1, sizeof *type);
    if (!type) stoa_fail_memory(err);
    return type && fill(arena, type, depth, err) ? type : NULL;
}

static bool read_defaults(stoa_world *world, stoa_type *type, const stoa_yaml_node *mapping,
                          stoa_error *err) {
    if (!mapping) return true;
    void *value = stoa_arena_take(&world->names, 1, type->size);
    if (!value) return stoa_fail_memory(err);
    stoa_type_defaults(type, value);
    type->defaults = value;
    return stoa_world_read_yaml(world, type, mapping, value, err);
}

const stoa_type *stoa_world_define(stoa_world *world, const stoa_type *desc,
                                   const stoa_yaml_node *defaults, stoa_error *err) {
    if (!desc->name || !*desc->name) {
        stoa_fail(err, STOA_ERR_USAGE, "a type needs a name");
        return NULL;
    }
    stoa_type *type = build(&world->names, desc, 1, err);
    if (!type || !stoa__check_type(type, err)) {
        stoa_fail_in(err, "%s", desc->name);
        return NULL;
    }
    bool is_ready = read_defaults(world, type, defaults, err) &&
                    (type->role == STOA_ROLE_STRUCT || stoa_world_register(world, type, err));
    return is_ready ? type : NULL;
}
