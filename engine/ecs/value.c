// Walking a value part by part. A field list may name a part of a member, such as lines[0].text.
// Fields whose names begin alike then make a group, which behaves as the member would.
#include "columns.h"

#include <stoa/list.h>

#include <stdlib.h>

// Of "[12]" at the start of a path, or 0.
static size_t index_length(const char *path) {
    if (*path != '[') return 0;
    size_t digits = strspn(path + 1, "0123456789");
    return digits && path[1 + digits] == ']' ? digits + 2 : 0;
}

static bool begins_step(const char *path) {
    return *path == '.' || index_length(path);
}

// Of the first name or index.
static size_t step_length(const char *path) {
    if (!*path || index_length(path)) return index_length(path);
    size_t length = 1;
    while (path[length] && !begins_step(path + length)) length++;
    return length;
}

static const char *after(const char *path, size_t length) {
    return path + length + (path[length] == '.');
}

static size_t index_in(const char *step) {
    return index_length(step) ? strtoull(step + 1, NULL, 10) : SIZE_MAX;
}

static char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

// Whether the path begins with these steps.
static bool begins_with(const char *path, const char *steps, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (lower(path[i]) != lower(steps[i])) return false;
    return !path[length] || begins_step(path + length);
}

stoa_value stoa_value_of(const stoa_type *type, const void *value) {
    return (stoa_value){.shape = STOA_SHAPE_STRUCT, .address = value, .internal.type = type};
}

static stoa_value item_at(const stoa_field *field, const void *address) {
    stoa_shape shape = field->members  ? STOA_SHAPE_STRUCT
                       : field->vector ? STOA_SHAPE_VECTOR
                                       : STOA_SHAPE_SINGLE;
    return (stoa_value){shape, field, address, .internal.type = field->members};
}

stoa_value stoa__field_value(const stoa_field *field, const void *base) {
    const void *address = (const char *)base + field->offset;
    if (!field->list && !stoa__array_length(field)) return item_at(field, address);
    return (stoa_value){.shape = STOA_SHAPE_SEQUENCE, .field = field, .address = address};
}

// The rest of a field's name within a struct or a group, or NULL if it is not in that group.
static const char *name_within(const stoa_value *whole, const stoa_field *field) {
    size_t prefix = whole->internal.prefix;
    if (!prefix) return field->name;
    return begins_with(field->name, whole->internal.listed->name, prefix) && field->name[prefix]
               ? after(field->name, prefix)
               : NULL;
}

// The part of a struct or a group that holds the field.
static stoa_value part_with(const stoa_value *whole, const stoa_field *field) {
    const char *name = name_within(whole, field);
    size_t length = step_length(name);
    stoa_value part = {.shape = name[length] == '.' ? STOA_SHAPE_STRUCT : STOA_SHAPE_SEQUENCE,
                       .address = whole->address,
                       .internal.type = whole->internal.type,
                       .internal.prefix = (size_t)(name - field->name) + length};
    if (!name[length]) part = stoa__field_value(field, whole->address);
    part.internal.listed = field;
    if (whole->shape == STOA_SHAPE_SEQUENCE) {
        part.index = index_in(name);
    } else {
        part.name = name;
        part.name_length = (int)length;
    }
    return part;
}

static stoa_value find_member(const stoa_value *whole, const char *step, size_t length) {
    for (const stoa_field *field = stoa__fields(whole->internal.type); field->name; field++) {
        const char *name = name_within(whole, field);
        if (name && begins_with(name, step, length)) return part_with(whole, field);
    }
    return (stoa_value){0};
}

// A group's item with the lowest index that is at least this one.
static stoa_value item_from(const stoa_value *group, size_t least) {
    const stoa_field *found = NULL;
    size_t lowest = SIZE_MAX;
    for (const stoa_field *field = stoa__fields(group->internal.type); field->name; field++) {
        const char *name = name_within(group, field);
        size_t index = name ? index_in(name) : SIZE_MAX;
        if (index < least || index >= lowest) continue;
        found = field;
        lowest = index;
    }
    return found ? part_with(group, found) : (stoa_value){0};
}

static stoa_value component_of(const stoa_value *vector, size_t index) {
    if (index >= stoa__vector_width(vector->field)) return (stoa_value){0};
    const char *names = vector->field->vector == STOA_VECTOR_RGB ? "rgb" : "xyz";
    return (stoa_value){.shape = STOA_SHAPE_SINGLE,
                        .field = vector->field,
                        .address = (const float *)vector->address + index,
                        .name = names + index,
                        .name_length = 1,
                        .index = index};
}

stoa_value stoa_value_item(stoa_value whole, size_t index) {
    if (whole.shape == STOA_SHAPE_VECTOR) return component_of(&whole, index);
    if (whole.shape != STOA_SHAPE_SEQUENCE) return (stoa_value){0};
    if (!whole.field) {
        stoa_value item = item_from(&whole, index);
        return item.index == index ? item : (stoa_value){0};
    }
    if (index >= stoa_value_count(whole)) return (stoa_value){0};
    const unsigned char *items =
        whole.field->list ? stoa__load_list(whole.address).items : whole.address;
    stoa_value item = item_at(whole.field, items + index * stoa__item_size(whole.field));
    item.index = index;
    return item;
}

// A group is one part, which comes where its first field does.
static bool is_first_of_part(const stoa_value *whole, const stoa_field *field) {
    const char *name = name_within(whole, field);
    size_t length = name ? step_length(name) : 0;
    if (!name || !name[length]) return name;
    return find_member(whole, name, length).internal.listed == field;
}

static stoa_value next_member(const stoa_value *whole, const stoa_field *last) {
    const stoa_field *field = last ? last + 1 : stoa__fields(whole->internal.type);
    while (field->name && !is_first_of_part(whole, field)) field++;
    return field->name ? part_with(whole, field) : (stoa_value){0};
}

bool stoa_value_next(stoa_value whole, stoa_value *part) {
    size_t index = part->shape ? part->index + 1 : 0;
    if (whole.shape == STOA_SHAPE_STRUCT)
        *part = next_member(&whole, part->internal.listed);
    else if (whole.shape == STOA_SHAPE_SEQUENCE && !whole.field)
        *part = item_from(&whole, index);
    else
        *part = stoa_value_item(whole, index);
    return part->shape;
}

size_t stoa_value_count(stoa_value whole) {
    if (whole.shape == STOA_SHAPE_SEQUENCE && whole.field)
        return whole.field->list ? stoa__load_list(whole.address).count
                                 : stoa__array_length(whole.field);
    size_t count = 0;
    for (stoa_value part = {0}; stoa_value_next(whole, &part);) count++;
    return count;
}

static stoa_value take_step(const stoa_value *whole, const char *step, size_t length) {
    if (whole->shape == STOA_SHAPE_STRUCT) return find_member(whole, step, length);
    if (index_length(step)) return stoa_value_item(*whole, index_in(step));
    for (stoa_value part = {0};
         whole->shape == STOA_SHAPE_VECTOR && stoa_value_next(*whole, &part);)
        if (begins_with(step, part.name, 1)) return part;
    return (stoa_value){0};
}

// The field that the path begins with a former name of. It moves the path past that.
static stoa_value find_renamed(const stoa_value *whole, const char **path) {
    if (whole->shape != STOA_SHAPE_STRUCT || whole->internal.prefix) return (stoa_value){0};
    for (const stoa_field *field = stoa__fields(whole->internal.type); field->name; field++) {
        const char *words = field->formerly;
        for (char word[STOA__LONGEST_NAME + 1]; stoa__next_word(&words, word);) {
            if (!begins_with(*path, word, strlen(word))) continue;
            *path = after(*path, strlen(word));
            return stoa__field_value(field, whole->address);
        }
    }
    return (stoa_value){0};
}

stoa_value stoa__value_find(stoa_value whole, const char *path, stoa__list_hook *before_item,
                            void *context) {
    if (!whole.shape || !*path) return whole;
    size_t length = step_length(path);
    if (before_item && whole.shape == STOA_SHAPE_SEQUENCE && whole.field && whole.field->list)
        before_item(context, whole, index_in(path));
    stoa_value found = stoa__value_find(take_step(&whole, path, length), after(path, length),
                                        before_item, context);
    if (found.shape) return found;
    stoa_value renamed = find_renamed(&whole, &path);
    return stoa__value_find(renamed, path, before_item, context);
}

stoa_value stoa_value_find(stoa_value whole, const char *path) {
    return stoa__value_find(whole, path, NULL, NULL);
}

static bool is_single(stoa_value value, stoa_field_kind first, stoa_field_kind last) {
    return value.shape == STOA_SHAPE_SINGLE && value.field->kind >= first &&
           value.field->kind <= last;
}

double stoa_value_number(stoa_value value) {
    if (!is_single(value, STOA_FIELD_BOOL, STOA_FIELD_DOUBLE)) return 0;
    return (double)stoa__load_number(value.field->kind, value.address);
}

stoa_entity stoa_value_entity(stoa_value value) {
    if (!is_single(value, STOA_FIELD_ENTITY, STOA_FIELD_ENTITY)) return (stoa_entity){0};
    return *(const stoa_entity *)value.address;
}

const char *stoa_value_text(stoa_value value) {
    if (is_single(value, STOA_FIELD_STRING, STOA_FIELD_STRING)) return value.address;
    if (is_single(value, STOA_FIELD_GROWING_STRING, STOA_FIELD_GROWING_STRING))
        return stoa_string_text(*(const stoa_string *)value.address);
    if (!is_single(value, STOA_FIELD_INT8, STOA_FIELD_UINT64)) return "";
    const char *name =
        stoa__name_of_number(value.field, stoa__load_number(value.field->kind, value.address));
    return name ? name : "";
}
