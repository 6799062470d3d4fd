// Field lists, and the elements that they describe. A field holds one item, an array of them or a
// list. An item is one element, or the two or three of a vector.
//
// A type is walked in one of two ways: by column (columns.h), which is quick for many values, or
// part by part (stoa/value.h), which follows its shape.
#pragma once

#include <stoa/arena.h>
#include <stoa/value.h>
#include <stoa/world.h>

enum {
    STOA__LONGEST_NAME = 255,    // Bytes, of a field or an enum's value.
    STOA__MOST_FIELDS = 4096,    // In one struct; also the values of an enum.
    STOA__DEEPEST_STRUCT = 8,    // Counting the outermost.
    STOA__LARGEST_TYPE = 1 << 30 // Bytes.
};

// A STOA_LIST of anything, or a stoa_string. Copy it to and from a member with memcpy.
typedef STOA_LIST(unsigned char) stoa__list;

// check_type.c

// Catches a list that would lose state, such as one that leaves a member out.
bool stoa__check_type(const stoa_type *type, stoa_error *err);

// The part of that which makes one field safe to walk, once it is laid out.
bool stoa__check_shape(const stoa_field *field, stoa_error *err);

// identity.c

// Catches two declarations that the linker has taken for one, of the type or of any nested in it.
bool stoa__check_identity(const stoa_type *type, stoa_error *err);

// Whether two lists of an enum's values are the same. Either may be NULL.
bool stoa__same_names(const stoa_enum_name *a, const stoa_enum_name *b);

// define.c

// Gives the type its fields, each an offset and a size, and itself a size and an alignment. Nested
// structs have theirs already.
bool stoa__lay_out(stoa_type *type, stoa_field *fields, stoa_error *err);

// value.c

// A field of the struct at `base`.
stoa_value stoa__field_value(const stoa_field *field, const void *base);

// As stoa_value_find. It calls `before_item` before it steps into a list.
typedef void stoa__list_hook(void *context, stoa_value list, size_t index);
stoa_value stoa__value_find(stoa_value whole, const char *path, stoa__list_hook *before_item,
                            void *context);

// fields.c

// The first of the type's fields; the last is followed by one with no name.
const stoa_field *stoa__fields(const stoa_type *type);

// Copies the next of some words, and moves past it. *words may be NULL.
bool stoa__next_word(const char **words, char word[STOA__LONGEST_NAME + 1]);

// True if name is one of the words, in any letter case.
bool stoa__among(const char *name, const char *words);

// Bytes, of a number or an entity.
uint32_t stoa__kind_size(stoa_field_kind kind);

// Bytes.
uint32_t stoa__element_size(const stoa_field *field);
uint32_t stoa__item_size(const stoa_field *field);

// Elements in an item.
static inline uint32_t stoa__vector_width(const stoa_field *field) {
    return field->vector == STOA_VECTOR_NONE ? 1 : field->vector == STOA_VECTOR_XY ? 2 : 3;
}

// Items in an array; 0 for a list and for a single item.
uint32_t stoa__array_length(const stoa_field *field);

// Fills a new item of a list.
void stoa__item_defaults(const stoa_field *field, void *item);

static inline bool stoa__is_number(stoa_field_kind kind) {
    return kind <= STOA_FIELD_DOUBLE;
}

static inline bool stoa__is_integer(stoa_field_kind kind) {
    return kind >= STOA_FIELD_INT8 && kind <= STOA_FIELD_UINT64;
}

static inline bool stoa__is_string(stoa_field_kind kind) {
    return kind == STOA_FIELD_STRING || kind == STOA_FIELD_GROWING_STRING;
}

// Whether its elements are saved as text.
static inline bool stoa__is_text(const stoa_field *field) {
    return field->asset || stoa__is_string(field->kind);
}

// A long double holds every value of every numeric kind. Neither needs an aligned address.
long double stoa__load_number(stoa_field_kind kind, const void *element);

// Rounds if it must. Returns false if the number is out of the kind's range.
bool stoa__store_number(stoa_field_kind kind, void *element, long double number);

// What it takes to read the elements of a string or an asset, looked up once for many.
typedef struct stoa__text_source {
    const stoa_field *field;
    const stoa_asset_kind *assets; // NULL if the world has none of the field's kind.
    uint32_t element_size;
} stoa__text_source;

stoa__text_source stoa__text_source_of(const stoa_world *world, const stoa_field *field);

// The text need not end at *length.
const char *stoa__load_text(const stoa__text_source *source, const void *element, size_t *length);

// Stores a string, or the asset or the enum's value of that name. A stoa_string borrows the text.
bool stoa__store_text(const stoa_world *world, const stoa_field *field, void *element,
                      const char *text, stoa_error *err);

// The name of an enum's value, or NULL.
const char *stoa__name_of_number(const stoa_field *field, long double number);
