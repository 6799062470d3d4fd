// Arrays that grow. A zeroed list is empty, and free(list.items) releases it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define LIST(T)                                                                                    \
    struct {                                                                                       \
        T *items;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

// Returns the items, with room for one more if *capacity is then above count.
static inline void *list_grown(void *items, uint32_t count, uint32_t *capacity, size_t size) {
    if (count < *capacity || count > UINT32_MAX / 4) return items;
    uint32_t larger = count * 2 + 16;
    void *moved = realloc(items, larger * size);
    if (moved) *capacity = larger;
    return moved ? moved : items;
}

// Appends a value. False, for want of memory, leaves the list as it was.
#define list_add(list, ...)                                                                        \
    ((list).items =                                                                                \
         list_grown((list).items, (list).count, &(list).capacity, sizeof *(list).items),           \
     (list).count < (list).capacity && ((list).items[(list).count++] = (__VA_ARGS__), true))
