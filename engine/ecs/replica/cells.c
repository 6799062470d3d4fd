// Between the elements of a field and cells.
#include "fields.h"
#include "replicator.h"

#include <math.h>
#include <string.h>

#define MOST_STEPS 0x1p52 // A double counts whole numbers exactly up to here.

static double load_real(stoa_field_kind kind, const void *element) {
    double real = (double)stoa__load_number(kind, element);
    return isfinite(real) ? real : 0;
}

static uint64_t pack_number(const stoa_field *field, bool rounds, const void *element) {
    uint32_t size = stoa__element_size(field->kind);
    bool is_real = field->kind == STOA_FIELD_FLOAT || field->kind == STOA_FIELD_DOUBLE;
    if (is_real && rounds && field->step > 0) {
        double steps = rint(load_real(field->kind, element) / field->step);
        return (uint64_t)(int64_t)fmax(-MOST_STEPS, fmin(steps, MOST_STEPS));
    }
    if (is_real && load_real(field->kind, element) == 0) return 0;
    uint64_t bits = 0;
    memcpy(&bits, element, size);
    if (field->kind == STOA_FIELD_BOOL) return bits != 0;
    if (is_real || field->kind == STOA_FIELD_ENTITY) return bits;
    // With its sign extended, -1 is near 0, and so is STOA_NONE.
    uint64_t sign = UINT64_C(1) << (8 * size - 1);
    return (bits ^ sign) - sign;
}

static uint64_t pack_element(const stoa__packer *packer, const stoa_field *field,
                             const char *element) {
    if (field->kind == STOA_FIELD_STRING)
        return packer->text_cell(packer->context, element, strnlen(element, field->size - 1));
    if (!field->asset) return pack_number(field, packer->rounds, element);
    const stoa_asset_kind *kind = stoa__asset_kind(packer->world, field->asset);
    uint32_t asset = 0;
    memcpy(&asset, element, stoa__element_size(field->kind));
    const char *name = kind ? kind->name_of(kind->context, asset) : NULL;
    return packer->text_cell(packer->context, name ? name : "", name ? strlen(name) : 0);
}

void stoa__pack(const stoa__packer *packer, const stoa_type *type, const void *value,
                uint64_t *cells) {
    for (const stoa_field *field = stoa__fields(type); field->name; field++) {
        const char *element = (const char *)value + field->offset;
        for (uint32_t left = stoa__element_count(field); left--;) {
            *cells++ = pack_element(packer, field, element);
            element += stoa__element_size(field->kind);
        }
    }
}

void stoa__unpack_number(const stoa_field *field, bool rounded, uint64_t cell, void *element) {
    uint32_t size = stoa__element_size(field->kind);
    if (field->kind == STOA_FIELD_BOOL) cell = cell != 0;
    memcpy(element, &cell, size);
    if (field->kind != STOA_FIELD_FLOAT && field->kind != STOA_FIELD_DOUBLE) return;
    double real = rounded && field->step > 0 ? (double)(int64_t)cell * field->step
                                             : load_real(field->kind, element);
    if (!stoa__store_number(field->kind, element, real)) memset(element, 0, size);
}
