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
    uint32_t size = stoa__kind_size(field->kind);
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

static uint64_t pack_list(const stoa__packer *packer, const stoa__cell_run *run,
                          const void *member) {
    stoa__list list = stoa__load_list(member);
    if (stoa__is_foreign(packer->heap, list)) list.count = 0; // Its world has a fault to come.
    if (list.count && packer->replicator->layouts[run->items].is_text)
        list.count = (uint32_t)strlen((const char *)list.items);
    return packer->list_cell(packer, run->items, list);
}

static uint64_t pack_element(const stoa__packer *packer, const stoa__cell_run *run,
                             const char *element) {
    const stoa_field *field = run->field;
    if (run->items) return pack_list(packer, run, element);
    if (!stoa__is_text(field)) return pack_number(field, packer->rounds, element);
    stoa__text_source source = stoa__text_source_of(packer->replicator->world, field);
    size_t length;
    const char *text = stoa__load_text(&source, element, &length);
    return packer->text_cell(packer->context, text, length);
}

void stoa__pack(const stoa__packer *packer, uint32_t layout, const void *value, uint64_t *cells) {
    const stoa__row_layout *shape = &packer->replicator->layouts[layout];
    for (uint32_t i = 0; i < shape->run_count; i++) {
        const stoa__cell_run *run = &shape->runs[i];
        const char *element = (const char *)value + run->offset;
        for (uint32_t left = run->elements; left--; element += run->element_size)
            *cells++ = pack_element(packer, run, element);
    }
}

bool stoa__pack_item(const stoa__packer *packer, uint32_t layout, stoa__list list, size_t index,
                     uint64_t *cells) {
    const stoa__row_layout *shape = &packer->replicator->layouts[layout];
    size_t start = index * shape->value_size;
    if ((shape->is_text ? start : index) >= list.count) return false;
    if (shape->is_text) {
        size_t left = list.count - start;
        *cells = 0;
        memcpy(cells, list.items + start, left < sizeof *cells ? left : sizeof *cells);
    } else {
        stoa__pack(packer, layout, list.items + start, cells);
    }
    return true;
}

void stoa__unpack_number(const stoa_field *field, bool rounded, uint64_t cell, void *element) {
    uint32_t size = stoa__kind_size(field->kind);
    if (field->kind == STOA_FIELD_BOOL) cell = cell != 0;
    memcpy(element, &cell, size);
    if (field->kind != STOA_FIELD_FLOAT && field->kind != STOA_FIELD_DOUBLE) return;
    double real = rounded && field->step > 0 ? (double)(int64_t)cell * field->step
                                             : load_real(field->kind, element);
    if (!stoa__store_number(field->kind, element, real)) memset(element, 0, size);
}
