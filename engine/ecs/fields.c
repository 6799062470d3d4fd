#include "fields.h"

#include "state.h"

#include <stoa/list.h>
#include <stoa/private/world.h>
#include <stoa/text.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "saves hold little-endian numbers");
_Static_assert(LDBL_MANT_DIG >= 64, "a long double must hold any 64-bit integer");

static const struct {
    uint32_t size;
    long double low, high;
} kinds[] = {
    [STOA_FIELD_BOOL] = {1, 0, 1},
    [STOA_FIELD_INT8] = {1, INT8_MIN, INT8_MAX},
    [STOA_FIELD_INT16] = {2, INT16_MIN, INT16_MAX},
    [STOA_FIELD_INT32] = {4, INT32_MIN, INT32_MAX},
    [STOA_FIELD_INT64] = {8, INT64_MIN, INT64_MAX},
    [STOA_FIELD_UINT8] = {1, 0, UINT8_MAX},
    [STOA_FIELD_UINT16] = {2, 0, UINT16_MAX},
    [STOA_FIELD_UINT32] = {4, 0, UINT32_MAX},
    [STOA_FIELD_UINT64] = {8, 0, UINT64_MAX},
    [STOA_FIELD_FLOAT] = {4, -FLT_MAX, FLT_MAX},
    [STOA_FIELD_DOUBLE] = {8, -DBL_MAX, DBL_MAX},
    [STOA_FIELD_ENTITY] = {8, 0, 0},
};

const char *stoa_type_name(const stoa_type *type) {
    if (type->name) return type->name;
    return strncmp(type->c_name, "stoa_", 5) == 0 ? type->c_name + 5 : type->c_name;
}

void stoa_type_defaults(const stoa_type *type, void *value) {
    if (type->defaults) {
        memcpy(value, type->defaults, type->size);
        return;
    }
    memset(value, 0, type->size);
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        for (size_t at = 0; field->members && !field->list && at < field->size;
             at += field->members->size)
            stoa_type_defaults(field->members, (char *)value + field->offset + at);
}

void stoa__item_defaults(const stoa_field *field, void *item) {
    if (field->members)
        stoa_type_defaults(field->members, item);
    else
        memset(item, 0, stoa__item_size(field));
}

const stoa_field *stoa__fields(const stoa_type *type) {
    static const stoa_field none = {0};
    return type->fields ? type->fields : &none;
}

bool stoa__next_word(const char **words, char word[STOA__LONGEST_NAME + 1]) {
    if (!*words) return false;
    const char *start = *words + strspn(*words, " ");
    size_t length = strcspn(start, " ");
    snprintf(word, STOA__LONGEST_NAME + 1, "%.*s", (int)length, start);
    *words = start + length;
    return length;
}

bool stoa__among(const char *name, const char *words) {
    for (char word[STOA__LONGEST_NAME + 1]; stoa__next_word(&words, word);)
        if (stoa_same_name(word, name)) return true;
    return false;
}

uint32_t stoa__kind_size(stoa_field_kind kind) {
    return kinds[kind].size;
}

uint32_t stoa__element_size(const stoa_field *field) {
    if (field->members) return field->members->size;
    switch (field->kind) {
    case STOA_FIELD_STRING: return field->length ? field->size / field->length : field->size;
    case STOA_FIELD_GROWING_STRING: return sizeof(stoa_string);
    default: return kinds[field->kind].size;
    }
}

uint32_t stoa__item_size(const stoa_field *field) {
    return stoa__element_size(field) * stoa__vector_width(field);
}

// A field that is written without the macros may give only its size.
uint32_t stoa__array_length(const stoa_field *field) {
    if (field->length || field->list) return field->length;
    uint32_t item_size = stoa__item_size(field);
    return field->size > item_size ? field->size / item_size : 0;
}

long double stoa__load_number(stoa_field_kind kind, const void *element) {
    union {
        int8_t int8;
        int16_t int16;
        int32_t int32;
        int64_t int64;
        uint64_t bits;
        float single;
        double twice;
    } as = {.bits = 0};
    memcpy(&as, element, kinds[kind].size);
    switch (kind) {
    case STOA_FIELD_BOOL: return as.bits != 0;
    case STOA_FIELD_INT8: return as.int8;
    case STOA_FIELD_INT16: return as.int16;
    case STOA_FIELD_INT32: return as.int32;
    case STOA_FIELD_INT64: return as.int64;
    case STOA_FIELD_FLOAT: return as.single;
    case STOA_FIELD_DOUBLE: return as.twice;
    default: return as.bits;
    }
}

bool stoa__store_number(stoa_field_kind kind, void *element, long double number) {
    bool whole = kind != STOA_FIELD_FLOAT && kind != STOA_FIELD_DOUBLE;
    if (whole) number = roundl(number);
    if (isfinite(number) ? number < kinds[kind].low || number > kinds[kind].high : whole)
        return false;
    union {
        uint64_t bits;
        float single;
        double twice;
    } as;
    if (kind == STOA_FIELD_FLOAT)
        as.single = (float)number;
    else if (kind == STOA_FIELD_DOUBLE)
        as.twice = (double)number;
    else
        as.bits = number < 0 ? (uint64_t)(int64_t)number : (uint64_t)number;
    memcpy(element, &as, kinds[kind].size);
    return true;
}

stoa__text_source stoa__text_source_of(const stoa_world *world, const stoa_field *field) {
    return (stoa__text_source){field, field->asset ? stoa__asset_kind(world, field->asset) : NULL,
                               stoa__element_size(field)};
}

const char *stoa__load_text(const stoa__text_source *source, const void *element, size_t *length) {
    if (source->field->kind == STOA_FIELD_STRING) {
        *length = strnlen(element, source->element_size - 1);
        return element;
    }
    const char *text = NULL;
    if (source->assets) {
        uint32_t asset = 0;
        memcpy(&asset, element, source->element_size);
        text = source->assets->name_of(source->assets->context, asset);
    } else if (source->field->kind == STOA_FIELD_GROWING_STRING) {
        text = stoa_string_text(*(const stoa_string *)element);
    }
    *length = text ? strlen(text) : 0;
    return text ? text : "";
}

const char *stoa__name_of_number(const stoa_field *field, long double number) {
    for (const stoa_enum_name *at = field->names; at && at->name; at++)
        if (at->value == number) return at->name;
    return NULL;
}

static bool store_named(const stoa_field *field, void *element, const char *text, stoa_error *err) {
    const stoa_enum_name *found = NULL;
    for (const stoa_enum_name *at = field->names; at->name; at++)
        if (stoa_same_name(at->name, text) || (!found && stoa__among(text, at->formerly)))
            found = at;
    return (found && stoa__store_number(field->kind, element, found->value)) ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "\"%.80s\" is not one of its values", text);
}

static bool store_string(const stoa_field *field, void *element, const char *text,
                         stoa_error *err) {
    bool grows = field->kind == STOA_FIELD_GROWING_STRING;
    uint32_t room = grows ? STOA_MAX_LIST_ITEMS : stoa__element_size(field);
    size_t length = strlen(text);
    if (length >= room)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "\"%.80s\" is longer than %u bytes", text,
                         room - 1);
    if (grows)
        *(stoa_string *)element =
            (stoa_string){{.items = text, .count = length ? (uint32_t)length + 1 : 0}};
    else
        strncpy(element, text, room);
    return true;
}

bool stoa_world_find_asset(const stoa_world *world, const char *kind, const char *name,
                           uint32_t *asset, stoa_error *err) {
    const stoa_asset_kind *assets = stoa__asset_kind(world, kind);
    if (!assets) return stoa_fail(err, STOA_ERR_USAGE, "the world has no %s assets", kind);
    return assets->find(assets->context, name, asset) ||
           stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no %s called \"%.80s\"", assets->kind,
                     name);
}

bool stoa__store_text(const stoa_world *world, const stoa_field *field, void *element,
                      const char *text, stoa_error *err) {
    if (field->names) return store_named(field, element, text, err);
    if (!field->asset) return store_string(field, element, text, err);
    uint32_t asset;
    if (!stoa_world_find_asset(world, field->asset, text, &asset, err)) return false;
    memcpy(element, &asset, kinds[field->kind].size);
    return true;
}
