// From saved values to those of a type that may have changed since.
#pragma once

#include "notes.h"
#include "table.h"

// Fills table->rows values: from the defaults, then from what matches by name and shape, and then
// by any migrations. The world names the assets and owns the lists. notes may be NULL.
bool stoa__convert_table(const stoa__table *table, stoa_world *world, const stoa_type *type,
                         void *values, stoa__load_notes *notes, stoa_error *err);
