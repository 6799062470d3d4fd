// Field lists, and the elements that they describe.
#pragma once

#include <stoa/world.h>

// Catches a list that would lose state, such as one that leaves a member out.
bool stoa__check_type(const stoa_type *type, stoa_error *err);

// The first of the type's fields; the last is followed by one with no name.
const stoa_field *stoa__fields(const stoa_type *type);

// True if name is one of the words, in any letter case. words may be NULL.
bool stoa__among(const char *name, const char *words);

// Bytes; 1 for a string.
uint32_t stoa__element_size(stoa_field_kind kind);

// 1 for a string.
uint32_t stoa__element_count(const stoa_field *field);

static inline bool stoa__is_number(stoa_field_kind kind) {
    return kind <= STOA_FIELD_DOUBLE;
}

static inline bool stoa__is_integer(stoa_field_kind kind) {
    return kind >= STOA_FIELD_INT8 && kind <= STOA_FIELD_UINT64;
}

// A long double holds every value of every numeric kind. Neither needs an aligned address.
long double stoa__load_number(stoa_field_kind kind, const void *element);

// Rounds if it must. Returns false if the number is out of the kind's range.
bool stoa__store_number(stoa_field_kind kind, void *element, long double number);

// Stores a string, or the asset of that name.
bool stoa__store_text(const stoa_world *world, const stoa_field *field, void *element,
                      const char *text, stoa_error *err);
