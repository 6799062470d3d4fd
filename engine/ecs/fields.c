#include "fields.h"

#include "state.h"

#include <stoa/text.h>

#include <float.h>
#include <math.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "saves hold little-endian numbers");
_Static_assert(LDBL_MANT_DIG >= 64, "a long double must hold any 64-bit integer");

enum {
    LONGEST_NAME = 127
};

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
    [STOA_FIELD_STRING] = {1, 0, 0},
};

const char *stoa_type_name(const stoa_type *type) {
    if (type->name) return type->name;
    return strncmp(type->c_name, "stoa_", 5) == 0 ? type->c_name + 5 : type->c_name;
}

void stoa_type_defaults(const stoa_type *type, void *value) {
    if (type->defaults)
        memcpy(value, type->defaults, type->size);
    else
        memset(value, 0, type->size);
}

const stoa_field *stoa__fields(const stoa_type *type) {
    static const stoa_field none = {0};
    return type->fields ? type->fields : &none;
}

bool stoa__among(const char *name, const char *words) {
    for (const char *at = words; at && *at; at += strspn(at, " ")) {
        char word[LONGEST_NAME + 1];
        size_t length = strcspn(at, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        if (stoa_same_name(word, name)) return true;
        at += length;
    }
    return false;
}

uint32_t stoa__element_size(stoa_field_kind kind) {
    return kinds[kind].size;
}

uint32_t stoa__element_count(const stoa_field *field) {
    return field->kind == STOA_FIELD_STRING ? 1 : field->size / kinds[field->kind].size;
}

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

static bool check_field(const stoa_type *type, const stoa_field *field, stoa_error *err) {
    if (field->kind > STOA_FIELD_STRING || !field->size || field->size > type->size ||
        field->offset > type->size - field->size || field->size % kinds[field->kind].size)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is not one of its members", field->name);
    if (field->asset && (!stoa__is_integer(field->kind) || kinds[field->kind].size > 4))
        return stoa_fail(err, STOA_ERR_USAGE, "the asset %s must be an integer of up to 32 bits",
                         field->name);
    for (const stoa_field *other = type->fields; other < field; other++) {
        bool overlap = other->offset < field->offset + field->size &&
                       field->offset < other->offset + other->size;
        if (overlap || stoa_same_name(other->name, field->name))
            return stoa_fail(err, STOA_ERR_USAGE, "%s is listed twice", field->name);
    }
    return true;
}

bool stoa__check_type(const stoa_type *type, stoa_error *err) {
    if (!type->size || type->alignment > alignof(max_align_t))
        return stoa_fail(err, STOA_ERR_USAGE, "it must have a size, and align to at most %zu bytes",
                         alignof(max_align_t));
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        if (!check_field(type, field, err)) return false;
    return check_coverage(type, err);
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

bool stoa__store_text(const stoa_world *world, const stoa_field *field, void *element,
                      const char *text, stoa_error *err) {
    if (!field->asset) {
        if (strlen(text) >= field->size)
            return stoa_fail(err, STOA_ERR_BAD_DATA, "\"%.80s\" is longer than %u bytes", text,
                             field->size - 1);
        strncpy(element, text, field->size);
        return true;
    }
    const stoa_asset_kind *kind = stoa__asset_kind(world, field->asset);
    uint32_t asset;
    if (!kind) return stoa_fail(err, STOA_ERR_USAGE, "the world has no %s assets", field->asset);
    if (!kind->find(kind->context, text, &asset))
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no %s called \"%.80s\"", kind->kind,
                         text);
    memcpy(element, &asset, kinds[field->kind].size);
    return true;
}
