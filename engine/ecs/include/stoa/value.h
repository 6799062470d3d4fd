// Reading any part of a value by its field list, for migrations, consoles and editors.
//
//     double x = stoa_value_number(stoa_value_find(whole, "route[1].x"));
//     for (stoa_value part = {0}; stoa_value_next(whole, &part);) ...
//
// Each call also takes the value {0}, which stands for a part that is not there.
#pragma once

#include <stoa/component.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

typedef enum stoa_shape {
    STOA_SHAPE_NONE,
    STOA_SHAPE_SINGLE,   // A number, an entity or a string.
    STOA_SHAPE_VECTOR,   // Its parts have both a name and an index.
    STOA_SHAPE_STRUCT,   // Its parts have names.
    STOA_SHAPE_SEQUENCE, // An array or a list. Its parts have indices.
} stoa_shape;

// Points into a struct, and lasts as long as that is unchanged.
typedef struct stoa_value {
    stoa_shape shape;
    // That it is, or is an item of. NULL for a whole value, and for `floor` where the field list
    // has only floor.height and the like.
    const stoa_field *field;
    const void *address;

    // As a part of what holds it:
    const char *name; // Not ended by a zero byte. NULL in an array or a list.
    int name_length;
    size_t index;

    struct {
        const stoa_type *type;    // Of a struct.
        const stoa_field *listed; // The first field of it in the list of what holds it.
        size_t prefix;            // The bytes of that one's name that name this.
    } internal;
} stoa_value;

stoa_value stoa_value_of(const stoa_type *type, const void *value);

// By a path of names and indices. Former names do too, in any letter case. "" is the whole.
stoa_value stoa_value_find(stoa_value whole, const char *path);
stoa_value stoa_value_item(stoa_value whole, size_t index);

// Moves *part from {0} to the first, or on to the next. Returns false after the last.
bool stoa_value_next(stoa_value whole, stoa_value *part);
size_t stoa_value_count(stoa_value whole); // Of its parts.

// For a value of another kind, these give 0, no entity and "". An enum has a number and a text.
double stoa_value_number(stoa_value value);
stoa_entity stoa_value_entity(stoa_value value);
const char *stoa_value_text(stoa_value value);

STOA_END_DECLS
