// Walking values by column. A column is one field that is no struct, in each of many values: nested
// structs and arrays of them fall away. Hashes, saves, replication and the owning of lists all see
// a type so, which is why nesting costs them nothing.
#pragma once

#include "fields.h"

#include <string.h>

typedef struct stoa__column {
    const stoa_field *field;
    bool is_list;      // Then each row has one stoa__list; see stoa__each_item_column.
    uint32_t elements; // In each row, one after another.
    size_t offset;     // Of those in a row.

    unsigned char *values;
    size_t stride, rows;
} stoa__column;

// Returning false ends the walk, which then returns false.
typedef bool stoa__column_visitor(void *context, const stoa__column *column);

// values is an array of the type. With no rows it may be NULL, and every column is still visited.
bool stoa__each_column(const stoa_type *type, const void *values, size_t rows,
                       stoa__column_visitor *visit, void *context);

// The same for the items of one list of the field.
bool stoa__each_item_column(const stoa_field *field, stoa__list list, stoa__column_visitor *visit,
                            void *context);

// Whether any column is a list or a stoa_string.
bool stoa__holds_lists(const stoa_type *type);

static inline unsigned char *stoa__column_row(const stoa__column *column, size_t row) {
    return column->values + row * column->stride + column->offset;
}

// A stoa_string is kept as a list is, so this is true of its column too.
static inline bool stoa__has_handles(const stoa__column *column) {
    return column->is_list || column->field->kind == STOA_FIELD_GROWING_STRING;
}

static inline stoa__list stoa__load_list(const void *member) {
    stoa__list list;
    memcpy(&list, member, sizeof list);
    return list;
}

static inline void stoa__store_list(void *member, stoa__list list) {
    memcpy(member, &list, sizeof list);
}
