// Values in a stream. A table describes its own type, so it can be read with no struct at all:
//
//     rows, STOA__DESCRIBED, the type, and then each column with all its rows
//     type:  version, count of fields, and for each its name, kind, vector, length, whether it is
//            a list, its enum's names and values, and if it is a struct, that type
//     list:  its count, and then each column of its items
//
// Version 1 has a count of columns in place of STOA__DESCRIBED. Each then begins with its name, its
// kind and its count of elements, and nothing says whether those are vectors.
#pragma once

#include "stream.h"

#include <stoa/arena.h>
#include <stoa/world.h>

#define STOA__DESCRIBED UINT32_MAX

// What was saved, as values of a type that is made to match. Assets and all strings are
// stoa_strings in it, which point into the stream.
typedef struct stoa__table {
    const stoa_type *type;
    const unsigned char *values;
    uint32_t rows;
    bool lacks_shapes; // It is of version 1.
} stoa__table;

// values is an array of the type. A hash leaves out the description.
void stoa__put_table(stoa__writer *writer, const stoa_world *world, const stoa_type *type,
                     const void *values, uint32_t rows);

// Any failure marks the reader. The result is false only if there is no memory.
bool stoa__take_table(stoa__reader *reader, stoa_arena *arena, stoa__table *table);
