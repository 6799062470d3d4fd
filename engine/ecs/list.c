// The calls of stoa/list.h.
#include "state.h"

#include <stoa/list.h>

#include <stdarg.h>
#include <stdio.h>

enum {
    LEAST_ROOM = 3 // Items to spare, when appending has to copy a list.
};

// `items` is NULL on a fault.
static stoa__list take(stoa_scope *scope, size_t item_size, size_t count, size_t room) {
    if (count > STOA_MAX_LIST_ITEMS) {
        stoa__complain(scope, STOA_ERR_LIMIT, "a list or a string holds at most %u items",
                       STOA_MAX_LIST_ITEMS);
        return (stoa__list){0};
    }
    if (room > STOA_MAX_LIST_ITEMS - count) room = STOA_MAX_LIST_ITEMS - count;
    stoa__list list = stoa__heap_take(&scope->world->heap, item_size, count, room);
    if (!list.items) stoa__complain(scope, STOA_ERR_MEMORY, "out of memory for a list or a string");
    return list;
}

static void fill(unsigned char *to, const unsigned char *from, size_t size) {
    if (from && size)
        memcpy(to, from, size);
    else
        memset(to, 0, size);
}

void stoa__list_splice(stoa_scope *scope, void *list, size_t item_size, size_t index,
                       size_t removed, const void *items, size_t added) {
    if (!stoa__may_change(scope)) return;
    const stoa__list old = stoa__load_list(list);
    if (index == STOA__END) index = old.count;
    if (removed == STOA__END) removed = old.count;
    if (index > old.count || removed > old.count - index) {
        stoa__complain(scope, STOA_ERR_USAGE, "a list of %u items has no index %zu", old.count,
                       index);
        return;
    }
    if (added > STOA_MAX_LIST_ITEMS) added = STOA_MAX_LIST_ITEMS + 1; // So that no sum overflows.
    size_t rest = old.count - index - removed, count = index + added + rest;
    bool appends = !rest && !removed && items;
    stoa__list now = old;
    if (!count) {
        now = (stoa__list){0};
    } else if (appends && stoa__heap_extend(&scope->world->heap, &now, item_size, added)) {
        fill(now.stoa__items + index * item_size, items, added * item_size);
    } else {
        now = take(scope, item_size, count, appends ? index + LEAST_ROOM : 0);
        if (!now.items) return;
        fill(now.stoa__items, old.items, index * item_size);
        fill(now.stoa__items + index * item_size, items, added * item_size);
        if (rest)
            fill(now.stoa__items + (index + added) * item_size,
                 old.items + (index + removed) * item_size, rest * item_size);
    }
    stoa__store_list(list, now);
}

void *stoa__list_write(stoa_scope *scope, void *list, size_t item_size) {
    const stoa__list old = stoa__load_list(list);
    stoa__list now = {0};
    if (old.count && stoa__may_change(scope)) now = take(scope, item_size, old.count, 0);
    if (now.items) memcpy(now.stoa__items, old.items, old.count * item_size);
    stoa__store_list(list, now);
    return now.stoa__items;
}

stoa_string stoa_scope_print(stoa_scope *scope, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    stoa__list bytes = {0};
    if (length && stoa__may_change(scope))
        bytes = take(scope, 1, length < 0 ? SIZE_MAX : (size_t)length + 1, 0);
    va_start(arguments, format);
    if (bytes.items) vsnprintf((char *)bytes.stoa__items, bytes.count, format, arguments);
    va_end(arguments);
    stoa_string string;
    stoa__store_list(&string, bytes);
    return string;
}

void stoa_scope_copy(stoa_scope *scope, const stoa_type *type, void *to, const void *from) {
    if (!stoa__may_change(scope)) return;
    memmove(to, from, type->size);
    if (!stoa__own_lists(&scope->world->heap, STOA__ADOPT, type, to, 1))
        stoa__complain(scope, STOA_ERR_MEMORY, "out of memory for the lists of %s",
                       stoa_type_name(type));
}
