// Values in a stream. A table describes its own columns, one for each field, so it can be read
// into a struct that has changed since, or with no struct at all.
#pragma once

#include "stream.h"

#include <stoa/arena.h>
#include <stoa/world.h>

typedef struct stoa__column {
    const char *name;
    stoa_field_kind kind; // Assets are strings here.
    uint32_t elements;    // In each row.
    const unsigned char *data;
} stoa__column;

typedef struct stoa__table {
    uint32_t rows, column_count;
    stoa__column *columns;
} stoa__table;

// values is an array of the type. A hash leaves out the columns' descriptions.
void stoa__put_table(stoa__writer *writer, const stoa_world *world, const stoa_type *type,
                     const void *values, uint32_t rows);

// The table points into the stream and the arena. Failure marks the reader.
stoa__table stoa__take_table(stoa__reader *reader, stoa_arena *arena);

// Fills table->rows values: from the defaults, then from the columns that match a field.
bool stoa__table_values(const stoa__table *table, const stoa_world *world, const stoa_type *type,
                        void *values, stoa_error *err);
