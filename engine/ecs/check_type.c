// What a field list must be before a world takes it.
#include "columns.h"

#include <stoa/text.h>

#include <stdalign.h>
#include <string.h>

// The listed field that starts soonest at or after the offset.
static const stoa_field *field_from(const stoa_type *type, uint32_t offset) {
    const stoa_field *soonest = NULL;
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        if (field->offset >= offset && (!soonest || field->offset < soonest->offset))
            soonest = field;
    return soonest;
}

static bool could_be_padding(const stoa_type *type, uint32_t from, uint32_t to) {
    for (uint32_t alignment = 1; alignment <= type->alignment; alignment *= 2)
        if ((from + alignment - 1) / alignment * alignment == to) return true;
    return false;
}

static bool check_coverage(const stoa_type *type, stoa_error *err) {
    if (!type->fields && type->size == 1) return true; // A tag.
    const char *before = "the start";
    for (uint32_t end = 0;;) {
        const stoa_field *next = field_from(type, end);
        if (!could_be_padding(type, end, next ? next->offset : type->size))
            return stoa_fail(err, STOA_ERR_USAGE, "the member after %s is not in its field list",
                             before);
        if (!next) return true;
        end = next->offset + next->size;
        before = next->name;
    }
}

static bool has_sound_kind(const stoa_field *field) {
    if (field->kind > STOA_FIELD_STRUCT || field->vector > STOA_VECTOR_RGB) return false;
    if (field->vector && field->kind != STOA_FIELD_FLOAT) return false;
    if (field->list && (field->length || field->kind == STOA_FIELD_STRING)) return false;
    return field->kind == STOA_FIELD_STRUCT ? field->members && field->members->size
                                            : !field->members;
}

bool stoa__check_shape(const stoa_field *field, stoa_error *err) {
    if (strlen(field->name) > STOA__LONGEST_NAME)
        return stoa_fail(err, STOA_ERR_LIMIT, "a field's name has at most %d bytes",
                         STOA__LONGEST_NAME);
    if (!has_sound_kind(field))
        return stoa_fail(err, STOA_ERR_USAGE, "the kind and the shape of %s do not go together",
                         field->name);
    if (field->members && !stoa__fields(field->members)->name)
        return stoa_fail(err, STOA_ERR_USAGE, "the struct %s has no fields", field->name);
    if (field->names && (!stoa__is_integer(field->kind) || field->asset))
        return stoa_fail(err, STOA_ERR_USAGE, "the enum %s must be an integer, and no asset",
                         field->name);
    return true;
}

static bool check_names(const stoa_field *field, stoa_error *err) {
    for (const stoa_enum_name *at = field->names; at && at->name; at++) {
        uint64_t room;
        if (at - field->names == STOA__MOST_FIELDS || strlen(at->name) > STOA__LONGEST_NAME)
            return stoa_fail(err, STOA_ERR_LIMIT, "an enum has at most %d names of %d bytes",
                             STOA__MOST_FIELDS, STOA__LONGEST_NAME);
        if (!stoa__store_number(field->kind, &room, at->value))
            return stoa_fail(err, STOA_ERR_USAGE, "%s cannot hold its value %s", field->name,
                             at->name);
        for (const stoa_enum_name *other = field->names; other < at; other++)
            if (other->value == at->value || stoa_same_name(other->name, at->name))
                return stoa_fail(err, STOA_ERR_USAGE, "%s names its value %s twice", field->name,
                                 at->name);
    }
    return true;
}

static bool check_options(const stoa_field *field, int depth, stoa_error *err) {
    if (field->asset && (!stoa__is_integer(field->kind) || stoa__kind_size(field->kind) > 4))
        return stoa_fail(err, STOA_ERR_USAGE, "the asset %s must be an integer of up to 32 bits",
                         field->name);
    bool has_range = field->range.low != 0 || field->range.high != 0;
    if (has_range && !(stoa__is_number(field->kind) && field->range.low <= field->range.high))
        return stoa_fail(err, STOA_ERR_USAGE, "the range of %s needs a number, and {low, high}",
                         field->name);
    if (depth > 1 && (field->latched || field->parent))
        return stoa_fail(err, STOA_ERR_USAGE, "%s is nested, so it cannot be `.%s`", field->name,
                         field->parent ? "parent" : "latched");
    if (field->members && field->step != 0)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is a struct: give its fields the `.step`",
                         field->name);
    return check_names(field, err);
}

static bool check_place(const stoa_type *type, const stoa_field *field, stoa_error *err) {
    uint32_t item_size = stoa__item_size(field);
    bool is_whole = field->list     ? field->size == sizeof(stoa__list)
                    : field->length ? field->size == (uint64_t)field->length * item_size
                                    : item_size && field->size % item_size == 0;
    if (!is_whole || !field->size || field->size > type->size ||
        field->offset > type->size - field->size)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is not one of its members", field->name);
    for (const stoa_field *other = type->fields; other < field; other++) {
        bool overlap = other->offset < field->offset + field->size &&
                       field->offset < other->offset + other->size;
        if (overlap || stoa_same_name(other->name, field->name))
            return stoa_fail(err, STOA_ERR_USAGE, "%s is listed twice", field->name);
    }
    return true;
}

static bool check_struct(const stoa_type *type, int depth, stoa_error *err) {
    if (depth > STOA__DEEPEST_STRUCT)
        return stoa_fail(err, STOA_ERR_LIMIT, "structs nest at most %d deep, and not in themselves",
                         STOA__DEEPEST_STRUCT);
    if (!type->size || type->size > STOA__LARGEST_TYPE || type->alignment > alignof(max_align_t))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "it must have a size of up to 1 GiB, and align to at most %zu bytes",
                         alignof(max_align_t));
    if (type->migrate && !type->version)
        return stoa_fail(err, STOA_ERR_USAGE, "its `.migrate` would never run: raise `.version`");
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        if (field - type->fields == STOA__MOST_FIELDS)
            return stoa_fail(err, STOA_ERR_LIMIT, "a struct has at most %d fields",
                             STOA__MOST_FIELDS);
        if (!stoa__check_shape(field, err) || !check_place(type, field, err) ||
            !check_options(field, depth, err))
            return false;
        if (field->members && !check_struct(field->members, depth + 1, err))
            return stoa_fail_in(err, "%s", field->name);
    }
    return check_coverage(type, err);
}

bool stoa__check_type(const stoa_type *type, stoa_error *err) {
    if (!check_struct(type, 1, err)) return false;
    return type->role != STOA_ROLE_INPUT || !stoa__holds_lists(type) ||
           stoa_fail(err, STOA_ERR_USAGE, "the input cannot hold a list or a stoa_string");
}
