// Changing the lists and strings of stoa/component.h.
//
//     patrol *guard = stoa_write(tick, entity, patrol);
//     stoa_list_append(tick, &guard->route, {64, 0});
//     guard->orders = stoa_string_print(tick, "guard door %d", door);
//
// Lists behave as values, and nothing needs to be freed. That is because items never change where
// they lie: copies of a list share them, and a change makes new ones. As a tick begins, the world
// frees those that no component, singleton or event holds. So keep no list elsewhere past that.
//
// `scope` is the world, or the tick of a simulation system. A lack of memory or an index out of
// range is a fault of the world (see stoa_world_check), and leaves the list as it was.
#pragma once

#include <stoa/entities.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_MAX_LIST_ITEMS (1u << 24) // Also the bytes of a stoa_string, with its zero.

// These take one item or several, written as in an array's initialiser. Appending takes constant
// time on average. Every other change copies the list.
#define stoa_list_append(scope, list, ...) STOA__SPLICE(scope, list, STOA__END, 0, __VA_ARGS__)
#define stoa_list_insert(scope, list, index, ...) STOA__SPLICE(scope, list, index, 0, __VA_ARGS__)
#define stoa_list_set(scope, list, index, ...) STOA__SPLICE(scope, list, index, 1, __VA_ARGS__)

// Keeps the order of the rest. To drop items from the end, just lower `count`.
#define stoa_list_remove(scope, list, index)                                                       \
    stoa__list_splice(stoa_scope_of(scope), list, sizeof(STOA__ITEM(list)), index, 1, NULL, 0)

// Makes it a copy of an array, or with NULL `count` items of zeros.
#define stoa_list_assign(scope, list, array, count)                                                \
    stoa__list_splice(stoa_scope_of(scope), list, sizeof(STOA__ITEM(list)), 0, STOA__END,          \
                      (const STOA__ITEM(list) *){array}, count)

// For changing many items with one copy. Write through the result before the list is next copied or
// changed. If there is no memory, the list becomes empty and the result is NULL.
#define stoa_list_write(scope, list)                                                               \
    ((STOA__ITEM(list) *)stoa__list_write(stoa_scope_of(scope), list, sizeof(STOA__ITEM(list))))

// Never NULL.
static inline const char *stoa_string_text(stoa_string string) {
    return string.internal.count ? string.internal.items : "";
}

// A new string, as printf would write it. On a fault, it is empty.
#define stoa_string_print(scope, ...) stoa_scope_print(stoa_scope_of(scope), __VA_ARGS__)

// `*to = *from`, for a value from another world or a snapshot: `to` gets lists of the scope's own.
// stoa_add and stoa_emit do the same. A plain assignment would leave it with lists that end with
// the other world, which is a fault when it is next stepped or saved.
#define stoa_copy(scope, T, to, from)                                                              \
    stoa_scope_copy(stoa_scope_of(scope), stoa_type_of(T), (T *){to}, (const T *){from})

// The functions behind the macros.
__attribute__((format(printf, 2, 3))) stoa_string stoa_scope_print(stoa_scope *scope,
                                                                   const char *format, ...);
void stoa_scope_copy(stoa_scope *scope, const stoa_type *type, void *to, const void *from);

// The rest of this file is machinery.

#define STOA__END ((size_t)PTRDIFF_MAX)
#define STOA__ITEM(list) __typeof__(*(list)->stoa__items)
#define STOA__SPLICE(scope, list, index, removed, ...)                                             \
    stoa__list_splice(stoa_scope_of(scope), list, sizeof(STOA__ITEM(list)), index, removed,        \
                      STOA__VALUES(STOA__ITEM(list), __VA_ARGS__),                                 \
                      STOA__COUNT(STOA__ITEM(list), __VA_ARGS__))

// Replaces `removed` items at the index with `added` others.
void stoa__list_splice(stoa_scope *scope, void *list, size_t item_size, size_t index,
                       size_t removed, const void *items, size_t added);
void *stoa__list_write(stoa_scope *scope, void *list, size_t item_size);

STOA_END_DECLS
