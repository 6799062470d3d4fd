// One value of a field, as text to read and what it takes to edit it.
#include "capture.h"

#include <stoa/inspect.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    MOST_SUMMARISED = 4 // Parts of a group that is closed.
};

// Those of 64 bits end at the last double that they hold.
static const struct {
    double low, high;
} limits[] = {
    [STOA_FIELD_INT8] = {INT8_MIN, INT8_MAX},    [STOA_FIELD_INT16] = {INT16_MIN, INT16_MAX},
    [STOA_FIELD_INT32] = {INT32_MIN, INT32_MAX}, [STOA_FIELD_INT64] = {-0x1p53, 0x1p53},
    [STOA_FIELD_UINT8] = {0, UINT8_MAX},         [STOA_FIELD_UINT16] = {0, UINT16_MAX},
    [STOA_FIELD_UINT32] = {0, UINT32_MAX},       [STOA_FIELD_UINT64] = {0, 0x1p53},
    [STOA_FIELD_FLOAT] = {-FLT_MAX, FLT_MAX},    [STOA_FIELD_DOUBLE] = {-DBL_MAX, DBL_MAX},
};

// A power of ten: a small share of the range or, with none, of the number.
static double drag_step(const stoa_field *field, const stoa__cell *cell) {
    if (cell->kind == STOA__CELL_INTEGER) return 1;
    if (cell->has_range && cell->high > cell->low)
        return fmin(pow(10, floor(log10((cell->high - cell->low) / 100))), 1);
    if (field->vector) return field->vector == STOA_VECTOR_RGB ? 0.01 : 1;
    double size = fabs(cell->number);
    return size >= 20 ? 1 : size > 2 || size == 0 ? 0.1 : 0.01;
}

static void fill_number(const stoa_value *value, stoa__cell *cell) {
    const stoa_field *field = value->field;
    double number = cell->number = stoa_value_number(*value);
    cell->kind = field->kind >= STOA_FIELD_FLOAT ? STOA__CELL_REAL : STOA__CELL_INTEGER;
    cell->has_range = field->range.low != 0 || field->range.high != 0;
    cell->low = cell->has_range ? field->range.low : limits[field->kind].low;
    cell->high = cell->has_range ? field->range.high : limits[field->kind].high;
    cell->step = drag_step(field, cell);
    if (field->unit) snprintf(cell->unit, sizeof cell->unit, "%s", field->unit);

    if (field->kind == STOA_FIELD_INT64)
        snprintf(cell->exact, sizeof cell->exact, "%" PRId64, *(const int64_t *)value->address);
    else if (field->kind == STOA_FIELD_UINT64)
        snprintf(cell->exact, sizeof cell->exact, "%" PRIu64, *(const uint64_t *)value->address);
    else
        stoa__print_digits(cell->exact, number, field->kind == STOA_FIELD_FLOAT ? 7 : DBL_DIG);
    // Three of a vector's numbers share a row, with six letters each.
    double places = fabs(number) < 100 ? 100 : fabs(number) < 1000 ? 10 : 1;
    if (field->vector)
        stoa__print_digits(cell->text, round(number * places) / places, 6);
    else
        stoa__copy_text(cell->text, cell->exact);
}

static void fill_enum(const stoa_value *value, stoa__cell *cell) {
    fill_number(value, cell);
    cell->kind = STOA__CELL_ENUM;
    const stoa_enum_name *names = value->field->names, *next = names;
    const char *name = stoa_value_text(*value);
    for (const stoa_enum_name *at = names; at->name; at++)
        if ((double)at->value == cell->number) next = at[1].name ? at + 1 : names;
    if (next->name) stoa__copy_text(cell->next, next->name);
    if (!*name) return;
    stoa__copy_text(cell->text, name);
    stoa__copy_text(cell->exact, name);
}

static void fill_entity(const stoa_world *world, stoa_entity entity, stoa__cell *cell) {
    cell->kind = STOA__CELL_ENTITY;
    cell->entity = entity;
    stoa__copy_text(cell->exact, stoa_entity_name(entity).text);
    char text[2 * STOA__TEXT_SIZE + 1] = "none";
    if (entity.bits)
        snprintf(text, sizeof text, "%s %s",
                 stoa__label_of(world, &(stoa__selection){.entity = entity}).text, cell->exact);
    stoa__copy_text(cell->text, text);
}

// Such as "3 items", or the first few of a struct's values.
static void fill_group(const stoa_world *world, const stoa_value *group, stoa__cell *cell) {
    cell->kind = STOA__CELL_GROUP;
    size_t count = stoa_value_count(*group), shown = 0;
    if (group->shape == STOA_SHAPE_SEQUENCE) {
        snprintf(cell->text, sizeof cell->text, "%zu item%s", count, count == 1 ? "" : "s");
        return;
    }
    char text[(MOST_SUMMARISED + 1) * STOA__TEXT_SIZE] = "";
    for (stoa_value part = {0}; shown < MOST_SUMMARISED && stoa_value_next(*group, &part);
         shown++) {
        stoa__cell inner = {.text = "…"};
        if (part.shape == STOA_SHAPE_SINGLE) stoa__fill_cell(world, &part, &inner);
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%s%s", shown ? ", " : "", inner.text,
                 shown + 1 == MOST_SUMMARISED && count > MOST_SUMMARISED ? ", …" : "");
    }
    stoa__copy_text(cell->text, text);
}

void stoa__fill_cell(const stoa_world *world, const stoa_value *value, stoa__cell *cell) {
    const stoa_field *field = value->field;
    if (value->shape != STOA_SHAPE_SINGLE) {
        fill_group(world, value, cell);
    } else if (field->asset || field->kind == STOA_FIELD_STRING ||
               field->kind == STOA_FIELD_GROWING_STRING) {
        cell->kind = STOA__CELL_TEXT;
        stoa__copy_text(cell->exact,
                        field->asset ? stoa_value_asset(world, *value) : stoa_value_text(*value));
        stoa__copy_text(cell->text, *cell->exact ? cell->exact : "\"\"");
    } else if (field->kind == STOA_FIELD_ENTITY) {
        fill_entity(world, stoa_value_entity(*value), cell);
    } else if (field->kind == STOA_FIELD_BOOL) {
        cell->kind = STOA__CELL_BOOL;
        cell->number = stoa_value_number(*value);
        stoa__copy_text(cell->text, cell->number != 0 ? "true" : "false");
        stoa__copy_text(cell->exact, cell->text);
        stoa__copy_text(cell->next, cell->number != 0 ? "false" : "true");
    } else if (field->names) {
        fill_enum(value, cell);
    } else {
        fill_number(value, cell);
    }
}
