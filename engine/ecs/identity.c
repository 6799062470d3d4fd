// Whether all that the linker took for one type are one; see stoa/internal/declare.h.
#include "fields.h"

#include <stdatomic.h>
#include <string.h>

// The linker makes these two, for a program that declares any type.
extern const stoa__declaration __start_stoa_declarations[] __attribute__((weak));
extern const stoa__declaration __stop_stoa_declarations[] __attribute__((weak));

static bool same_text(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool stoa__same_names(const stoa_enum_name *a, const stoa_enum_name *b) {
    if (!a || !b) return a == b;
    while (a->name && same_text(a->name, b->name) && a->value == b->value) a++, b++;
    return !a->name && !b->name;
}

static bool same_field(const stoa_field *a, const stoa_field *b) {
    return same_text(a->name, b->name) && a->kind == b->kind && a->offset == b->offset &&
           a->size == b->size && a->list == b->list && a->vector == b->vector &&
           a->length == b->length && a->members == b->members && same_text(a->asset, b->asset) &&
           stoa__same_names(a->names, b->names);
}

static bool same_struct(const stoa_type *a, const stoa_type *b) {
    const stoa_field *field = stoa__fields(a), *other = stoa__fields(b);
    while (field->name && same_field(field, other)) field++, other++;
    return !field->name && !other->name && a->role == b->role && a->size == b->size &&
           same_text(a->name, b->name);
}

// One header has many paths, as each file may reach it by another.
static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool check_declarations(const stoa_type *type, stoa_error *err) {
    const stoa__declaration *first = NULL;
    for (const stoa__declaration *at = __start_stoa_declarations; at < __stop_stoa_declarations;
         at++) {
        if (at->picked != type) continue;
        if (!first) first = at;
        bool is_same_path = same_text(first->file, at->file);
        if ((is_same_path || same_text(file_name(first->file), file_name(at->file))) &&
            same_struct(first->own, at->own))
            continue;
        if (is_same_path)
            return stoa_fail(err, STOA_ERR_USAGE,
                             "%s declares %s differently for two files that include it", at->file,
                             type->c_name);
        return stoa_fail(err, STOA_ERR_USAGE,
                         "%s and %s each declare a type called %s: rename one, or if they are the "
                         "same, declare it once in a header",
                         first->file, at->file, type->c_name);
    }
    return true;
}

bool stoa__check_identity(const stoa_type *type, stoa_error *err) {
    // Types that have passed, by address. A program has thousands of declarations, and they never
    // change.
    static _Atomic(const stoa_type *) passed[1021];
    _Atomic(const stoa_type *) *slot = &passed[(uintptr_t)type % (sizeof passed / sizeof *passed)];
    if (atomic_load_explicit(slot, memory_order_relaxed) != type && !check_declarations(type, err))
        return false;
    atomic_store_explicit(slot, type, memory_order_relaxed);
    for (const stoa_field *field = stoa__fields(type); field->name; field++)
        if (field->members && !stoa__check_identity(field->members, err)) return false;
    return true;
}
